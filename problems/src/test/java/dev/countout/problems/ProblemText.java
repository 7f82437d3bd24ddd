package dev.countout.problems;

import dev.countout.queries.io.Source;

/** Creates problems from text, for tests. A {@code |} with a space on each side is a line end. */
public final class ProblemText {
  private ProblemText() {}

  public static Problem parse(String text) {
    return Problems.read("test.problem", Source.of(text.replace(" | ", "\n")));
  }
}
