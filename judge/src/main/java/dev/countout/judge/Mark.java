package dev.countout.judge;

import dev.countout.judge.submission.Student;
import dev.countout.judge.submission.Submission;
import java.util.List;
import java.util.Optional;

/**
 * The outcome for one student or one named solution, which is one row of the marks.
 *
 * @param student whose it is
 * @param name the path of the file that was judged, or of the student's work if none was
 * @param folderName a relative path, different for each mark, under which its feedback is saved
 * @param candidates how many programs it was chosen from
 * @param faults why some of the student's files could not be read
 * @param findings what judging found
 */
public record Mark(
    Student student,
    String name,
    String folderName,
    int candidates,
    List<String> faults,
    Findings findings) {
  /** The name of the folder in which the feedback on a command is saved. */
  public static final String COMMAND_FOLDER = "command";

  static Mark of(Submission submission, String path, int candidates, Findings findings) {
    return new Mark(
        submission.student(),
        submission.shownFolder() + path,
        submission.student().folder() + path,
        candidates,
        submission.faults(),
        findings);
  }

  static Mark ofCommand(String command, Findings findings) {
    Student author = new Student(command, command, "", COMMAND_FOLDER);
    return new Mark(author, command, COMMAND_FOLDER, 1, List.of(), findings);
  }

  public Verdict verdict() {
    return findings.verdict();
  }

  public CaseResults cases() {
    return findings.cases();
  }

  /** Returns the findings, if the solution was run. */
  public Optional<Findings.Tested> tested() {
    return findings instanceof Findings.Tested tested ? Optional.of(tested) : Optional.empty();
  }
}
