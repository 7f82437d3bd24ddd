package dev.countout.judge;

import dev.countout.problems.cases.SuiteWriter;
import dev.countout.problems.cases.TestCase;
import dev.countout.queries.io.Visible;
import java.util.List;

/**
 * The inputs on which solutions are judged.
 *
 * @param tests the inputs, which are either all generated or all read from files
 * @param seed the seed that chose the generated inputs; shrinking uses it too
 */
public record TestSet(List<TestCase> tests, long seed) {
  public int size() {
    return tests.size();
  }

  boolean isGenerated() {
    return tests.get(0).file().isEmpty();
  }

  /** Returns the name of a case: its file, or the name that {@code generate --suite} gives it. */
  public String name(int index) {
    return isGenerated() ? SuiteWriter.name(index, tests.get(index)) : tests.get(index).name();
  }

  /** Returns words such as "case 3 of 100, seed 7". */
  public String describeCase(int index) {
    String place = "case " + (index + 1) + " of " + size();
    return place + (isGenerated() ? seedSuffix() : ", " + Visible.of(name(index)));
  }

  /** Returns words such as "all 100 cases, seed 7". */
  public String describeAll() {
    return (size() == 1 ? "the only case" : "all " + size() + " cases") + seedSuffix();
  }

  public String seedSuffix() {
    return isGenerated() ? ", seed " + seed : "";
  }
}
