package dev.countout.problems.cases;

import dev.countout.problems.Problem;
import dev.countout.problems.compare.Output;
import dev.countout.problems.form.Input;
import dev.countout.problems.form.LenientReader;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileNames;
import dev.countout.queries.io.FileOpener;
import dev.countout.queries.io.Monitor;
import dev.countout.queries.io.Source;
import dev.countout.queries.io.TempFolder;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the user's own cases, and warns about any case on which a right program could fail. */
public final class SuiteReader {
  private static final int MAX_CASES_IN_A_FILE = 2_000_000;

  private SuiteReader() {}

  /**
   * Returns the cases of a file or a folder. A file in a folder that cannot be used is skipped with
   * a warning. An input whose size is above {@code maxSize} also gets a warning, but is kept.
   */
  public static List<TestCase> read(Problem problem, String name, long maxSize, FileOpener files) {
    Monitor monitor = files.monitor();
    List<TestCase> tests = new ArrayList<>();
    boolean isFolder = new File(name).isDirectory();
    try (TempFolder folder = new TempFolder()) {
      List<String> inputs = StoredInputs.find(name, monitor);
      for (String file : inputs) {
        files.uses().willRead(new File(file));
        answersTo(file).forEach(answer -> files.uses().willRead(answer.toFile()));
      }
      for (String file : inputs) {
        if (isFolder && isInvalidOnPurpose(Path.of(name).relativize(Path.of(file)))) {
          continue;
        }
        try {
          Input input = read(problem, file, files);
          checkAnswers(problem, input, file, folder.file("right"), monitor);
          StoredInputs.violation(problem.form(), files.open(file), maxSize)
              .ifPresent(
                  why ->
                      monitor.note(
                          "warning: this input breaks the problem's rules, but is used anyway: "
                              + why));
          tests.add(new TestCase(file, input, Optional.of(Path.of(file))));
        } catch (BadInput unusable) {
          if (!isFolder) {
            throw unusable;
          }
          monitor.note("warning: skipped a file: " + unusable.getMessage());
        }
      }
    }
    if (tests.isEmpty()) {
      throw new BadInput(name + " contains no usable input");
    }
    return tests;
  }

  /** Returns whether a file is in the folder where a Kattis package keeps its illegal inputs. */
  private static boolean isInvalidOnPurpose(Path relative) {
    return relative.toString().matches("(.*[/\\\\])?invalid_inputs?[/\\\\].*");
  }

  private static Input read(Problem problem, String file, FileOpener files) {
    if (file.equals(Source.STANDARD) || (new File(file).exists() && !new File(file).isFile())) {
      throw new BadInput(
          "--suite cannot read from a pipe or standard input; save the input to a file first");
    }
    try (Source source = files.open(file)) {
      Input input = LenientReader.read(problem.form(), source, MAX_CASES_IN_A_FILE);
      if (input.cases().isEmpty()) {
        throw new BadInput(file + " contains no test case");
      }
      return input;
    }
  }

  private static void checkAnswers(
      Problem problem, Input input, String file, Path right, Monitor monitor) {
    List<Path> answers = answersTo(file).stream().filter(Files::isRegularFile).toList();
    try {
      if (answers.isEmpty()) {
        RightOutput.requireAnswer(problem, input);
      } else {
        RightOutput.write(problem, input, right);
      }
    } catch (BadInput noAnswer) {
      throw noAnswer.at(file);
    }
    for (Path stored : answers) {
      if (!problem
          .match(input, Output.of(right), Output.of(stored), /* exact= */ false)
          .isRight()) {
        monitor.note("warning: " + stored + " is not the right answer, and is ignored");
      }
    }
  }

  /** Returns the places where the answer to an input may be stored. */
  private static List<Path> answersTo(String input) {
    return Stream.of(".out", ".ans")
        .map(ending -> FileNames.path(input.replaceFirst("\\.in$", "") + ending))
        .toList();
  }
}
