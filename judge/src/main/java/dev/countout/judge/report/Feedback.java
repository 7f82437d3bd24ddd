package dev.countout.judge.report;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.stream.Collectors.joining;

import dev.countout.judge.Results;
import dev.countout.judge.Verdict;
import dev.countout.judge.run.Run;
import dev.countout.judge.submission.Student;
import dev.countout.judge.submission.Submission;
import dev.countout.problems.cases.CaseFiles;
import dev.countout.queries.io.OutputFile;
import java.io.File;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The folder of {@code --save}, when several programs are judged. Each one that fails or has a
 * warning gets a subfolder with its report and its failing input.
 */
public final class Feedback {
  private static final String REPORT = "report.txt";

  /** How every report begins. A report.txt that begins otherwise is not Countout's. */
  private static final Pattern FIRST_LINE =
      Pattern.compile(
          Stream.of(Verdict.values()).map(verdict -> verdict + " \\(").collect(joining("|")));

  private final String folder;
  private final SolutionReport reports;
  private final Set<Student> cleared = new HashSet<>();

  public Feedback(String folder, SolutionReport reports) {
    this.folder = folder;
    this.reports = reports;
  }

  /** Returns the files that the feedback on a submission may have, in the given folder. */
  public static Stream<File> filesOf(Submission submission, String folder) {
    String own = new File(folder, submission.folderName()).getPath();
    return Stream.concat(Stream.of(new File(own, REPORT)), counterexampleIn(own));
  }

  /** Returns the files in which a failing case is saved. */
  public static Stream<File> counterexampleIn(String folder) {
    return new CaseFiles(folder, Replay.COUNTEREXAMPLE).both();
  }

  /** Writes the feedback on one program, in place of what an earlier run wrote for its student. */
  public void save(Results results) {
    Student student = results.submission().student();
    if (cleared.add(student)) {
      subfolders(new File(folder, student.folder()))
          .filter(old -> student.owns(old.getName()))
          .forEach(Feedback::clear);
    }
    if (results.verdict() == Verdict.AC && results.tested().orElseThrow().bug().isEmpty()) {
      return;
    }
    String own = new File(folder, results.submission().folderName()).getPath();
    List<String> lines = reports.lines(results, Optional.of(own));
    CaseFiles.makeFolder(own);
    OutputFile.write(
        new File(own, REPORT).getPath(), out -> lines.forEach(line -> out.text(line).text("\n")));
  }

  /**
   * Deletes the feedback in and below a folder, and any folder that this leaves empty. Returns
   * whether there was any.
   */
  private static boolean clear(File old) {
    boolean hadFeedback = subfolders(old).map(Feedback::clear).toList().contains(true);
    File report = new File(old, REPORT);
    if (report.isFile() && FIRST_LINE.matcher(Run.read(report.toPath(), 0, 20)).lookingAt()) {
      new CaseFiles(old.getPath(), Replay.COUNTEREXAMPLE).delete();
      hadFeedback = report.delete();
    }
    if (hadFeedback) {
      old.delete(); // This fails if the folder holds anything else.
    }
    return hadFeedback;
  }

  private static Stream<File> subfolders(File parent) {
    return Stream.of(Objects.requireNonNullElse(parent.listFiles(), new File[0]))
        .filter(file -> Files.isDirectory(file.toPath(), NOFOLLOW_LINKS));
  }
}
