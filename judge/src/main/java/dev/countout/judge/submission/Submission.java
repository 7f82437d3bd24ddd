package dev.countout.judge.submission;

import dev.countout.judge.build.Project;
import java.util.Optional;

/**
 * One row of the marks: a program, or a student's work that holds none.
 *
 * @param student whose it is
 * @param name the path of its entry file, or of the student's work if there is no program
 * @param folderName a relative path, different for each submission, under which its report is saved
 * @param project its source code, if it has any
 * @param whyNoProject why it has none, or an empty string
 */
public record Submission(
    Student student,
    String name,
    String folderName,
    Optional<Project> project,
    String whyNoProject) {
  public static Submission ofCommand(String command) {
    return new Submission(
        new Student(command, "", "command"),
        command,
        "command",
        Optional.empty(),
        "it is a command");
  }
}
