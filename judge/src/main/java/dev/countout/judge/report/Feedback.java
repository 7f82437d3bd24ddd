package dev.countout.judge.report;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.countout.judge.Mark;
import dev.countout.judge.Verdict;
import dev.countout.judge.languages.Language;
import dev.countout.judge.run.Run;
import dev.countout.judge.submission.Listing;
import dev.countout.judge.submission.Submissions;
import dev.countout.problems.cases.CaseFiles;
import dev.countout.problems.cases.TestCase;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.OutputFile;
import dev.countout.queries.io.SystemFailure;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;

/**
 * Writes the folder of {@code --save} when several programs are judged. Each one that fails or has
 * a warning gets a subfolder with its report and its failing input.
 *
 * <p>Only Countout's own files are replaced or deleted. A report is known by its first words, and a
 * counterexample by the report beside it, which names it.
 */
public final class Feedback {
  private static final String REPORT = "report.txt";
  private static final int MAX_REPORT_BYTES = 1 << 20;

  private Feedback() {}

  /** Returns the files that the feedback on one program may have. */
  public static Stream<File> filesIn(File folder) {
    return Stream.concat(
        Stream.of(new File(folder, REPORT)), SavedCase.in(folder.getPath()).both());
  }

  /**
   * Returns whether an existing folder is for feedback, and is not a student's work. It must hold
   * no code. If it holds anything, that must include a report or the folder of an earlier one.
   */
  public static boolean mayBeIn(Path folder) {
    SortedMap<String, Path> files = Listing.of(folder);
    files.keySet().removeIf(path -> path.startsWith("."));
    return files.keySet().stream()
            .noneMatch(path -> Language.ofFile(path).isPresent() || Submissions.isZip(path))
        && (files.isEmpty()
            || files.values().stream()
                .map(Path::getParent)
                .anyMatch(
                    parent ->
                        reportIn(parent.toFile()).isPresent()
                            || Language.ofFile(parent.toString()).isPresent()));
  }

  /**
   * Writes the feedback, in place of what an earlier run wrote for the same students. If one
   * student's cannot be written, the others still get theirs, and then the error is thrown.
   */
  public static void save(String folder, List<Mark> marks, SolutionReport reports) {
    for (Mark mark : marks) {
      subfolders(new File(folder, mark.student().folder()))
          .filter(old -> mark.student().owns(old.getName()))
          .forEach(Feedback::clear);
    }
    List<RuntimeException> failures = new ArrayList<>();
    for (Mark mark : marks) {
      try {
        if (mark.verdict() != Verdict.AC || mark.findings().shownCase().isPresent()) {
          write(new File(folder, mark.folderName()), mark, reports);
        }
      } catch (BadInput | SystemFailure failure) {
        failures.add(failure);
      }
    }
    if (!failures.isEmpty()) {
      throw failures.get(0);
    }
  }

  private static void write(File own, Mark mark, SolutionReport reports) {
    Optional<TestCase> test = mark.findings().shownCase();
    SavedCase.requireAbsent(test.isPresent() ? filesIn(own) : Stream.of(new File(own, REPORT)));
    Optional<CaseFiles> saved = test.map(any -> SavedCase.in(own.getPath()));
    List<String> lines = reports.lines(mark, saved);
    CaseFiles.makeFolder(own.getPath());
    OutputFile.write(
        new File(own, REPORT).getPath(), out -> lines.forEach(line -> out.text(line).text("\n")));
    saved.ifPresent(files -> files.write(reports.problem(), test.orElseThrow()));
  }

  /** Returns the text of the report in a folder, if there is one and Countout wrote it. */
  private static Optional<String> reportIn(File folder) {
    return Optional.of(new File(folder, REPORT))
        .filter(file -> file.isFile() && file.canRead())
        .map(file -> Run.read(file.toPath(), 0, MAX_REPORT_BYTES))
        .filter(
            text -> Stream.of(Verdict.values()).map(Verdict::inWords).anyMatch(text::startsWith));
  }

  /**
   * Deletes the feedback in and below a folder, and any folder that this leaves empty. Returns
   * whether there was any.
   */
  private static boolean clear(File old) {
    boolean hadFeedback = subfolders(old).map(Feedback::clear).toList().contains(true);
    Optional<String> report = reportIn(old);
    if (report.isPresent()) {
      SavedCase.in(old.getPath())
          .both()
          .filter(file -> report.get().contains(file.getName()))
          .forEach(File::delete);
      hadFeedback = new File(old, REPORT).delete();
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
