package dev.countout.bench.judge;

import dev.countout.bench.cases.RightOutput;
import dev.countout.bench.cases.StoredInputs;
import dev.countout.bench.cases.TestCase;
import dev.countout.bench.process.TempFolder;
import dev.countout.cli.form.Input;
import dev.countout.cli.form.LenientReader;
import dev.countout.cli.problem.Problem;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Source;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.StreamSupport;

/** Reads the user's own cases, and warns about any case on which a right program could fail. */
public final class SuiteReader {
  private static final int MAX_CASES_IN_A_FILE = 2_000_000;

  private SuiteReader() {}

  /**
   * Returns the cases of a file or a folder. A file in a folder that cannot be used is skipped with
   * a warning. An input whose size is above {@code maxSize} also gets a warning, but is kept.
   */
  public static List<TestCase> read(Problem problem, String name, long maxSize, Shell shell) {
    List<TestCase> tests = new ArrayList<>();
    boolean isFolder = new File(name).isDirectory();
    try (TempFolder folder = new TempFolder()) {
      for (String file : StoredInputs.find(name, shell)) {
        if (isFolder && isInvalidOnPurpose(Path.of(name).relativize(Path.of(file)))) {
          continue;
        }
        try {
          Input input = read(problem, file, shell);
          checkAnswers(problem, input, file, folder.file("right"), shell);
          StoredInputs.violation(problem.form(), file, maxSize, shell)
              .ifPresent(
                  why ->
                      shell.note(
                          "warning: this input breaks the problem's rules, but is used anyway: "
                              + why));
          tests.add(new TestCase(file, input, Optional.of(Path.of(file))));
        } catch (Failure unusable) {
          if (!isFolder || unusable.exit() == Exit.BROKEN) {
            throw unusable;
          }
          shell.note("warning: skipped a file: " + unusable.getMessage());
        }
      }
    }
    if (tests.isEmpty()) {
      throw Failure.badInput(name + " contains no usable input");
    }
    return tests;
  }

  /** Returns whether a file is in the folder where a Kattis package keeps its illegal inputs. */
  private static boolean isInvalidOnPurpose(Path relative) {
    return StreamSupport.stream(relative.spliterator(), false)
        .anyMatch(part -> part.toString().matches("invalid_inputs?"));
  }

  private static Input read(Problem problem, String file, Shell shell) {
    if (file.equals(Source.STANDARD) || (new File(file).exists() && !new File(file).isFile())) {
      throw Failure.badInput(
          "--suite cannot read from a pipe or standard input; save the input to a file first");
    }
    try (Source source = shell.inputs().open(file, "")) {
      Input input = LenientReader.read(problem.form(), source, MAX_CASES_IN_A_FILE);
      if (input.cases().isEmpty()) {
        throw Failure.badInput(file + " contains no test case");
      }
      return input;
    }
  }

  private static void checkAnswers(
      Problem problem, Input input, String file, Path right, Shell shell) {
    try {
      RightOutput.write(problem, input, right);
    } catch (Failure noAnswer) {
      throw noAnswer.exit() == Exit.BROKEN
          ? noAnswer
          : Failure.badInput(file + ": " + noAnswer.getMessage());
    }
    for (String ending : List.of(".out", ".ans")) {
      Path stored = Path.of(file.replaceFirst("\\.in$", "") + ending);
      if (Files.isRegularFile(stored)
          && new Outputs(problem).verdict(right, stored, /* exact= */ false) != Verdict.AC) {
        shell.note("warning: " + stored + " is not the right answer, and is ignored");
      }
    }
  }
}
