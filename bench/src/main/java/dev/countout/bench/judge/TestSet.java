package dev.countout.bench.judge;

import dev.countout.bench.cases.SuiteWriter;
import dev.countout.bench.cases.TestCase;
import dev.countout.cli.shell.Visible;
import java.util.List;

/**
 * The inputs on which solutions are judged.
 *
 * @param tests the inputs, which are either all generated or all read from files
 * @param seed the seed that chose the generated inputs; shrinking uses it too
 */
public record TestSet(List<TestCase> tests, long seed) {
  int size() {
    return tests.size();
  }

  boolean isGenerated() {
    return tests.get(0).file().isEmpty();
  }

  /** Returns the name of a case: its file, or the name that {@code generate --suite} gives it. */
  String name(int index) {
    return isGenerated() ? SuiteWriter.name(index, tests.get(index)) : tests.get(index).name();
  }

  /** Returns words such as "case 3 of 100, seed 7". */
  String describeCase(int index) {
    String place = "case " + (index + 1) + " of " + size();
    return place + (isGenerated() ? seedSuffix() : ", " + Visible.of(name(index)));
  }

  /** Returns words such as "all 100 cases, seed 7". */
  String describeAll() {
    return (size() == 1 ? "the only case" : "all " + size() + " cases") + seedSuffix();
  }

  String seedSuffix() {
    return isGenerated() ? ", seed " + seed : "";
  }
}
