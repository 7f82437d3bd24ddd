package dev.countout.judge.report;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.countout.judge.Counterexample;
import dev.countout.judge.Findings;
import dev.countout.problems.Problem;
import dev.countout.problems.cases.CaseFiles;
import dev.countout.problems.cases.RightOutput;
import dev.countout.problems.cases.TestCase;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.InputFailure;
import dev.countout.queries.io.OutputFile;
import dev.countout.queries.io.SystemFailure;
import dev.countout.queries.io.TempFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Saves the case that the report on one program shows, as counterexample.in and .out. */
public final class SavedCase {
  /** An empty file which says that Countout wrote the counterexample beside it. */
  private static final String MARKER = ".countout-saved";

  private SavedCase() {}

  public static CaseFiles in(String folder) {
    return new CaseFiles(folder, "counterexample");
  }

  /** Saves the case in the folder of {@code --save}. It replaces only an earlier counterexample. */
  public static Optional<CaseFiles> save(String folder, Problem problem, Findings findings) {
    return findings
        .shownCase()
        .map(
            test -> {
              CaseFiles files = in(folder);
              File marker = new File(folder, MARKER);
              if (!marker.exists() && !isSolvedCase(files, problem)) {
                requireAbsent(files.both());
              }
              files.write(problem, test);
              if (!Files.exists(marker.toPath(), NOFOLLOW_LINKS)) {
                OutputFile.write(marker.getPath(), empty -> {});
              }
              return files;
            });
  }

  /**
   * Saves the case in a new temporary folder, if the replay needs it and it is too long to paste.
   */
  public static Optional<CaseFiles> saveIfLong(Problem problem, Findings findings) {
    boolean hasReplay =
        findings instanceof Findings.Tested tested
            && tested.counterexample().filter(Counterexample::beforeReading).isEmpty();
    Optional<TestCase> test = findings.shownCase().filter(CaseSections::needsFile);
    if (!hasReplay || test.isEmpty()) {
      return Optional.empty();
    }
    try {
      CaseFiles files = in(Files.createTempDirectory("countout").toString());
      files.write(problem, test.get());
      return Optional.of(files);
    } catch (IOException e) {
      throw SystemFailure.cannotWrite("a temporary folder", e);
    }
  }

  /**
   * Returns whether the files are an input and, byte for byte, what Countout saves as its answer.
   */
  private static boolean isSolvedCase(CaseFiles files, Problem problem) {
    try (TempFolder folder = new TempFolder()) {
      Path right = folder.file("right");
      RightOutput.write(problem, problem.parse(Files.readString(files.input().toPath())), right);
      return Files.mismatch(right, files.answer().toPath()) < 0;
    } catch (IOException | InputFailure noSuchCase) {
      return false;
    }
  }

  /** Throws an error if one of the files exists. */
  static void requireAbsent(Stream<File> files) {
    Optional<File> existing = files.filter(File::exists).findFirst();
    if (existing.isPresent()) {
      throw new BadInput(
          "--save would replace "
              + existing.get()
              + ", which Countout did not write; move it, or choose another folder");
    }
  }
}
