package dev.countout.bench.judge;

import dev.countout.bench.cases.RightOutput;
import dev.countout.bench.cases.TestCase;
import dev.countout.bench.process.Limits;
import dev.countout.bench.process.Run;
import dev.countout.bench.process.Solution;
import dev.countout.bench.process.TempFolder;
import dev.countout.cli.problem.Problem;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Runs one solution on any input of a problem, and gives the verdict. It is thread-safe.
 *
 * @param rules the problem and its limits
 * @param solution the solution
 */
record CaseRunner(JudgeRules rules, Solution solution) {
  /**
   * The wall-clock limit, as a multiple of the time limit. It stops a program that sleeps or waits.
   */
  static final int CLOCK_FACTOR = 3;

  /** The output may be twice as long as the right output, plus this many bytes. */
  static final int SPARE_OUTPUT_BYTES = 1 << 20;

  Problem problem() {
    return rules.problem();
  }

  double timeLimit() {
    return rules.timeLimitOf(solution);
  }

  CaseResult run(TestCase test) {
    try (TempFolder folder = new TempFolder()) {
      Path expected = folder.file("expected");
      RightOutput.write(problem(), test.input(), expected);
      Limits limits =
          new Limits(
              timeLimit(),
              CLOCK_FACTOR * timeLimit(),
              rules.memoryBytes(),
              2 * expected.toFile().length() + SPARE_OUTPUT_BYTES);
      return solution
          .program()
          .run(test.fileOrWriteTo(folder.file("in")), limits, run -> judge(test, run, expected));
    }
  }

  private CaseResult judge(TestCase test, Run run, Path expected) {
    Outputs outputs = new Outputs(problem());
    Verdict verdict =
        switch (run.ending()) {
          case OUTPUT -> Verdict.OLE;
          case MEMORY -> Verdict.MLE;
          case PROCESSOR_TIME, CLOCK_TIME -> Verdict.TLE;
          case EXITED ->
              run.exitCode() != 0
                  ? Verdict.RE
                  : outputs.verdict(expected, run.output(), rules.exact());
        };
    if (verdict == Verdict.AC) {
      boolean spacingDiffers = Outputs.layoutDifference(expected, run.output()).isPresent();
      return new CaseResult(test, verdict, run, Optional.empty(), spacingDiffers);
    }
    OutputExcerpts excerpts = OutputExcerpts.of(expected, run, verdict, outputs);
    return new CaseResult(test, verdict, run, Optional.of(excerpts), false);
  }

  /**
   * Returns whether the program crashes before it reads its input. This runs the program again with
   * no input, and checks for the same exit code.
   */
  boolean failsBeforeReading(CaseResult failure) {
    double seconds = Math.min(timeLimit(), 3 * failure.run().clockSeconds() + 0.5);
    return solution
        .program()
        .runWithoutInput(
            new Limits(timeLimit(), seconds, rules.memoryBytes(), SPARE_OUTPUT_BYTES),
            run -> run.ending() == Run.Ending.EXITED && run.exitCode() == failure.run().exitCode());
  }
}
