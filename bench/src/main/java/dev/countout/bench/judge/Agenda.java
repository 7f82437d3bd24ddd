package dev.countout.bench.judge;

import dev.countout.bench.cases.SuiteWriter;
import dev.countout.bench.cases.TestCase;
import dev.countout.cli.shell.Visible;
import java.util.List;

/**
 * What {@code judge} is to do.
 *
 * @param terms what solutions are judged by
 * @param tests the inputs
 * @param seed what chose the random ones, and what shrinking draws from
 * @param keepGoing whether to run every input and shrink nothing
 * @param saveDirectory where to keep a failure, or null
 */
public record Agenda(
    Terms terms, List<TestCase> tests, long seed, boolean keepGoing, String saveDirectory) {
  private boolean isGenerated() {
    return tests.get(0).file().isEmpty();
  }

  /** Returns the name of a case, which is the one that {@code generate --suite} gives it. */
  String name(int index) {
    return isGenerated() ? SuiteWriter.name(index, tests.get(index)) : tests.get(index).name();
  }

  String where(int index) {
    String place = "case " + (index + 1) + " of " + tests.size();
    return place + (isGenerated() ? seedInWords() : ", " + Visible.of(name(index)));
  }

  String seedInWords() {
    return isGenerated() ? ", seed " + seed : "";
  }
}
