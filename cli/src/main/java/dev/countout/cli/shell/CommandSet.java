package dev.countout.cli.shell;

import java.util.List;

/** The commands of one jar. */
public interface CommandSet {
  /** Returns the jar's file name, such as {@code cli.jar}. */
  String jar();

  /** Returns the names of the commands, in the order in which the help lists them. */
  List<String> names();

  /** Returns the command with this name, which must be one of {@link #names}. */
  Command named(String name);

  /**
   * Returns the command that runs when no command is named. Its options may also be given before
   * the name of another command.
   */
  Command root();

  /**
   * Returns the names of the commands that are in {@code bench.jar} but not in this jar, so that an
   * error can say where to find them.
   */
  default List<String> namesOnlyInBenchJar() {
    return List.of();
  }
}
