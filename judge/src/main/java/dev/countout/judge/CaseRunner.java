package dev.countout.judge;

import dev.countout.judge.languages.Solution;
import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Run;
import dev.countout.judge.run.RunSummary;
import dev.countout.judge.run.Streams;
import dev.countout.problems.Problem;
import dev.countout.problems.cases.RightOutput;
import dev.countout.problems.cases.TestCase;
import dev.countout.problems.compare.Output;
import dev.countout.problems.compare.Outputs;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.TempFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/**
 * Runs one solution on any input of a problem, and gives the verdict. It is thread-safe.
 *
 * @param rules the problem and its limits
 * @param solution the solution
 */
record CaseRunner(JudgeRules rules, Solution solution) {
  /** The output may be twice as long as the right output, plus this many bytes. */
  static final int SPARE_OUTPUT_BYTES = 1 << 20;

  /** The output limit of a problem that allows extra text, since a trace of the game is long. */
  private static final long EXTRA_TEXT_BYTES = 64 * Limits.MEGABYTE;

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
              JudgeRules.CLOCK_FACTOR * timeLimit(),
              rules.memoryBytes(),
              Math.max(
                  problem().form().allowsExtraText() ? EXTRA_TEXT_BYTES : 0,
                  2 * expected.toFile().length() + SPARE_OUTPUT_BYTES));
      return new Call(problem().channels(), test)
          .run(solution.program(), folder, limits, run -> judge(test, run, expected));
    }
  }

  /** Returns the result of a run. {@code expected} is the file that holds the right output. */
  CaseResult judge(TestCase test, Run run, Path expected) {
    Optional<Outputs.Match> match =
        run.succeeded() ? Optional.of(compare(test, expected, run.output())) : Optional.empty();
    Verdict verdict =
        switch (run.summary().ending()) {
          case OUTPUT, FILE_SIZE -> Verdict.OLE;
          case PROCESSES -> Verdict.RE;
          case NO_OUTPUT_FILE -> Verdict.WA;
          case MEMORY -> Verdict.MLE;
          case PROCESSOR_TIME, CLOCK_TIME -> Verdict.TLE;
          case EXITED -> match.map(Verdict::of).orElse(Verdict.RE);
        };
    if (verdict != Verdict.AC
        && run.summary().ending() == RunSummary.Ending.EXITED
        && solution
            .script()
            .recipe()
            .filter(recipe -> recipe.ranOutOfHeap(run.beginningOfErrors() + run.endOfErrors()))
            .isPresent()) {
      verdict = Verdict.MLE;
    }
    Optional<OutputExcerpts> excerpts =
        verdict == Verdict.AC
            ? Optional.empty()
            : Optional.of(
                OutputExcerpts.of(expected, run, verdict, problem(), test.input(), solution));
    boolean spacingDiffers = match.equals(Optional.of(Outputs.Match.OTHER_SPACING));
    return new CaseResult(test, verdict, run.summary(), excerpts, spacingDiffers);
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
   * Returns whether the program ends as it did on a failed case, even if its input never arrives. A
   * program that reads its input waits for it, and is stopped after a short time.
   */
  boolean endsWithoutReading(CaseResult failure) {
    double seconds = Math.min(timeLimit(), 3 * failure.run().clockSeconds() + 0.5);
    Limits limits = new Limits(timeLimit(), seconds, rules.memoryBytes(), SPARE_OUTPUT_BYTES);
    Function<Run, Boolean> endsAlike =
        run ->
            run.summary().ending() == RunSummary.Ending.EXITED
                && run.summary().exitCode() == failure.run().exitCode()
                && run.output().toFile().length() == failure.excerpts().orElseThrow().outputBytes();
    try (TempFolder folder = new TempFolder()) {
      // An empty input rules out most programs at once, without that wait.
      return problem().channels().readsStandardInput()
          && solution.program().run(Streams.of(folder.newFile()), limits, endsAlike)
          && solution.program().runWithoutInput(limits, endsAlike);
    }
  }
}
