package dev.countout.judge;

import dev.countout.judge.run.RunSummary;
import dev.countout.problems.cases.TestCase;
import dev.countout.problems.form.Input;
import java.util.Locale;
import java.util.Optional;

/**
 * The result of running a program once on one input.
 *
 * @param test the input
 * @param verdict the verdict
 * @param run how the program ended, and what it used
 * @param excerpts the parts of the outputs that a report shows; empty if the run was accepted
 * @param spacingDiffers whether it was accepted although a line-by-line comparison would fail
 */
public record CaseResult(
    TestCase test,
    Verdict verdict,
    RunSummary run,
    Optional<OutputExcerpts> excerpts,
    boolean spacingDiffers) {
  public Input input() {
    return test.input();
  }

  public boolean passed() {
    return verdict == Verdict.AC;
  }

  public boolean timedOut() {
    return verdict == Verdict.TLE;
  }

  /** Returns the run's time with two decimals, which is the precision of the measurement. */
  public String seconds() {
    return String.format(Locale.ROOT, "%.2f", run.seconds());
  }

  /** Returns whether the run would pass if the problem allowed extra text. */
  boolean passesWithExtraText() {
    return passed()
        || (run.succeeded()
            && excerpts
                .flatMap(OutputExcerpts::lastValues)
                .filter(OutputExcerpts.LastValues::areRight)
                .isPresent());
  }
}
