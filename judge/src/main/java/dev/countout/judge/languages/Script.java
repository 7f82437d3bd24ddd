package dev.countout.judge.languages;

import java.util.Optional;

/**
 * The record of how a solution was built and run, from which a report writes the replay.
 *
 * @param project its source code, unless it is a command
 * @param toolName the name of its compiler or interpreter
 * @param plan the steps that were carried out; after a failure, the last is the one that failed
 */
public record Script(Optional<Project> project, String toolName, Plan plan) {
  public Optional<Recipe> recipe() {
    return project.map(source -> source.language().recipe());
  }

  /** Returns whether the system's stack limit applies to the program. */
  public boolean usesSystemStack() {
    return plan.command().words().get(0).kind() != Word.Kind.JAVA;
  }
}
