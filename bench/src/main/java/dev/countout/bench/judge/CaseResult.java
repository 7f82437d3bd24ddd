package dev.countout.bench.judge;

import dev.countout.bench.cases.TestCase;
import dev.countout.bench.process.Run;
import dev.countout.cli.form.Input;
import java.util.Locale;
import java.util.Optional;

/**
 * The result of running a program once on one input.
 *
 * @param test the input
 * @param verdict the verdict
 * @param run how the program ended, and what it used
 * @param evidence what its outputs show, unless it was accepted
 * @param spacingDiffers whether it was accepted although a line-by-line comparison would fail
 */
record CaseResult(
    TestCase test, Verdict verdict, Run run, Optional<Evidence> evidence, boolean spacingDiffers) {
  Input input() {
    return test.input();
  }

  boolean passed() {
    return verdict == Verdict.AC;
  }

  boolean timedOut() {
    return verdict == Verdict.TLE;
  }

  /** Returns the run's time with two decimals, which is as exactly as the system measures it. */
  String seconds() {
    return String.format(Locale.ROOT, "%.2f", run.seconds());
  }
}
