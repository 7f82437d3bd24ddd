package dev.countout.judge.submission;

import dev.countout.judge.languages.Project;

/**
 * A program that may be the one that a student meant to hand in.
 *
 * @param path the path of its entry file within the class
 * @param project its source code
 * @param isImported whether another of the student's files imports the entry file
 */
public record Candidate(String path, Project project, boolean isImported) {}
