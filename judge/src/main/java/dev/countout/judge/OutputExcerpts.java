package dev.countout.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.judge.languages.Solution;
import dev.countout.judge.run.Run;
import dev.countout.judge.run.RunSummary;
import dev.countout.problems.Problem;
import dev.countout.problems.compare.AnswerValues;
import dev.countout.problems.compare.Output;
import dev.countout.problems.compare.Outputs;
import dev.countout.problems.form.Input;
import dev.countout.queries.io.Visible;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The parts of a failed run's outputs that a report shows. They are copied because the output files
 * are deleted after each run.
 *
 * @param expected the lines of the right output around the first difference
 * @param actual the lines of the program's output around that difference
 * @param errors the end of its standard error
 * @param difference the first difference, if any; it is in the layout for PE, and in the values for
 *     other verdicts
 * @param outputBytes the length of the program's output
 * @param outputIsRight whether it printed the right output, so that only its ending is wrong
 * @param endsWithRightOutput whether the program printed the right answer after some extra lines
 * @param lastValues how the values at the end of the output compare, for a problem with one case
 */
public record OutputExcerpts(
    List<String> expected,
    List<String> actual,
    List<String> errors,
    Optional<Outputs.Difference> difference,
    long outputBytes,
    boolean outputIsRight,
    boolean endsWithRightOutput,
    Optional<LastValues> lastValues) {
  /**
   * The end of an output, as a problem with extra text reads it.
   *
   * @param areRight whether the output ends with the values of the answer
   * @param expected the last few of those values
   * @param actual the last few values that were taken from the output
   */
  public record LastValues(boolean areRight, String expected, String actual) {
    private static final int MAX_SHOWN = 12;

    static LastValues of(AnswerValues answer, Output printed, Output rightOutput) {
      List<String> right = answer.expected();
      List<String> taken = answer.lastIn(printed);
      // The two lists are aligned at their ends. What is shown ends at their last difference.
      int same = 0;
      while (same < Math.min(taken.size(), right.size()) - 1
          && right.get(right.size() - 1 - same).equals(taken.get(taken.size() - 1 - same))) {
        same++;
      }
      int hidden = right.size() > MAX_SHOWN ? same : 0;
      return new LastValues(
          answer.match(taken, rightOutput), shown(right, hidden), shown(taken, hidden));
    }

    private static String shown(List<String> values, int hidden) {
      int end = values.size() - hidden;
      int start = Math.max(0, end - MAX_SHOWN);
      return values.isEmpty()
          ? "(none)"
          : (start > 0 ? "... " : "")
              + String.join(" ", values.subList(start, end))
              + (hidden > 0 ? " ..." : "");
    }
  }

  /** How many bytes of an output, or of a line of input, are shown. */
  static final int WIDTH = 70;

  private static final int LINES_EACH_SIDE = 4;
  private static final int MAX_PROMPT_BYTES = 200;

  static OutputExcerpts of(
      Path expected, Run run, Verdict verdict, Problem problem, Input input, Solution solution) {
    Outputs outputs = problem.outputs();
    Path actual = run.output();
    Output right = Output.of(expected);
    Output printed = Output.of(actual);
    Optional<Outputs.Difference> difference =
        verdict == Verdict.PE
            ? Outputs.layoutDifference(right, printed)
                .or(() -> Outputs.tokenDifference(right, printed))
            : outputs
                .wordDifference(right, printed)
                .or(() -> Outputs.tokenDifference(right, printed));
    Optional<LastValues> lastValues =
        Optional.of(printed)
            .filter(
                any ->
                    !problem.form().cases().areMany()
                        && run.summary().ending() == RunSummary.Ending.EXITED)
            .map(output -> LastValues.of(problem.answerValues(input), output, right));
    if (problem.form().allowsExtraText()) {
      // Only the end of such an output is judged, so that is the part to show.
      difference =
          lastValues.filter(LastValues::areRight).isPresent()
              ? Optional.empty()
              : Optional.of(
                  new Outputs.Difference(
                      1, 1, "", "", expected.toFile().length(), actual.toFile().length()));
    }
    return new OutputExcerpts(
        around(expected, difference.map(Outputs.Difference::expectedOffset).orElse(0L)),
        around(actual, difference.map(Outputs.Difference::actualOffset).orElse(0L)),
        ErrorExcerpt.of(run).stream().map(solution::withUsersPaths).toList(),
        difference,
        actual.toFile().length(),
        !run.succeeded()
            && (problem.match(input, right, printed, /* exact= */ false).isRight()
                || hasOnlyAPromptAfter(right, actual)),
        verdict == Verdict.WA && Outputs.endsWithRightOutput(right, printed),
        lastValues);
  }

  /** Returns whether a file is the right output and then one line such as "Press Enter". */
  private static boolean hasOnlyAPromptAfter(Output right, Path actual) {
    return Outputs.tokenDifference(right, Output.of(actual))
        .filter(first -> first.expected().isEmpty())
        .map(first -> Run.read(actual, first.actualOffset(), MAX_PROMPT_BYTES + 1))
        .filter(
            rest ->
                rest.getBytes(UTF_8).length <= MAX_PROMPT_BYTES && rest.matches("[^\\d\\n]*\\s*"))
        .isPresent();
  }

  /** Returns the lines of a file around an offset, with invisible characters written as escapes. */
  private static List<String> around(Path file, long offset) {
    long length = file.toFile().length();
    if (length == 0) {
      return List.of("(nothing)");
    }
    long start = Math.max(0, Math.min(offset - WIDTH / 2, length - WIDTH));
    String window = Run.read(file, start, WIDTH);
    long at = Run.read(file, start, (int) (offset - start)).chars().filter(c -> c == '\n').count();
    List<String> lines =
        new ArrayList<>(Stream.of(window.split("(?<=\n)")).map(Visible::everyCharacter).toList());
    int first = (int) Math.max(0, at - LINES_EACH_SIDE);
    int end = (int) Math.min(lines.size(), at + LINES_EACH_SIDE + 1);
    if (start > 0 || first > 0) {
      lines.set(first, "..." + lines.get(first));
    }
    if (start + WIDTH < length || end < lines.size()) {
      lines.set(end - 1, lines.get(end - 1) + "...");
    }
    return lines.subList(first, end);
  }
}
