package dev.countout.judge;

import dev.countout.judge.build.Solution;
import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Run;
import dev.countout.judge.run.TempFolder;
import dev.countout.problems.Problem;
import dev.countout.problems.cases.RightOutput;
import dev.countout.problems.cases.TestCase;
import dev.countout.problems.compare.Output;
import dev.countout.problems.compare.Outputs;
import dev.countout.queries.io.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Runs one solution on any input of a problem, and gives the verdict. It is thread-safe.
 *
 * @param rules the problem and its limits
 * @param solution the solution
 */
public record CaseRunner(JudgeRules rules, Solution solution) {
  /**
   * The wall-clock limit, as a multiple of the time limit. It stops a program that sleeps or waits.
   */
  public static final int CLOCK_FACTOR = 3;

  /** The output may be twice as long as the right output, plus this many bytes. */
  static final int SPARE_OUTPUT_BYTES = 1 << 20;

  /** The output limit of a problem that allows extra text, since a trace of the game is long. */
  private static final long EXTRA_TEXT_BYTES = 64 * Limits.MEGABYTE;

  public Problem problem() {
    return rules.problem();
  }

  public double timeLimit() {
    return rules.timeLimitOf(solution);
  }

  public CaseResult run(TestCase test) {
    try (TempFolder folder = new TempFolder()) {
      Path expected = folder.file("expected");
      RightOutput.write(problem(), test.input(), expected);
      Limits limits =
          new Limits(
              timeLimit(),
              CLOCK_FACTOR * timeLimit(),
              rules.memoryBytes(),
              Math.max(
                  problem().form().allowsExtraText() ? EXTRA_TEXT_BYTES : 0,
                  2 * expected.toFile().length() + SPARE_OUTPUT_BYTES));
      return new Call(problem().channels(), solution, test)
          .run(folder, limits, run -> judge(test, run, expected));
    }
  }

  private CaseResult judge(TestCase test, Run run, Path expected) {

    Optional<Outputs.Match> match =
        run.succeeded() ? Optional.of(compare(test, expected, run.output())) : Optional.empty();
    Verdict verdict =
        switch (run.ending()) {
          case OUTPUT, FILE_SIZE -> Verdict.OLE;
          case PROCESSES -> Verdict.RE;
          case NO_OUTPUT_FILE -> Verdict.WA;
          case MEMORY -> Verdict.MLE;
          case PROCESSOR_TIME, CLOCK_TIME -> Verdict.TLE;
          case EXITED -> match.map(Verdict::of).orElse(Verdict.RE);
        };
    if (verdict != Verdict.AC
        && run.ending() == Run.Ending.EXITED
        && solution.build().filter(build -> build.ranOutOfHeap(run)).isPresent()) {
      verdict = Verdict.MLE;
    }
    return verdict == Verdict.AC
        ? new CaseResult(
            test, verdict, run, Optional.empty(), match.orElseThrow() != Outputs.Match.SAME)
        : new CaseResult(
            test,
            verdict,
            run,
            Optional.of(
                OutputExcerpts.of(expected, run, verdict, problem(), test.input(), solution)),
            false);
  }

  private Outputs.Match compare(TestCase test, Path expected, Path printed) {
    try {
      // Most right outputs are identical, and comparing bytes is far quicker than splitting words.
      return Files.mismatch(expected, printed) < 0
          ? Outputs.Match.SAME
          : problem().match(test.input(), Output.of(expected), Output.of(printed), rules.exact());
    } catch (IOException e) {
      throw BadInput.cannotRead(printed.toString(), e);
    }
  }

  /**
   * Returns whether the program crashes before it reads its input. This runs the program again with
   * no input, and checks for the same exit code.
   */
  boolean failsBeforeReading(CaseResult failure) {
    if (!problem().channels().readsStandardInput()) {
      return false;
    }
    double seconds = Math.min(timeLimit(), 3 * failure.run().clockSeconds() + 0.5);
    return solution
        .program()
        .runWithoutInput(
            new Limits(timeLimit(), seconds, rules.memoryBytes(), SPARE_OUTPUT_BYTES),
            run -> run.ending() == Run.Ending.EXITED && run.exitCode() == failure.run().exitCode());
  }
}
