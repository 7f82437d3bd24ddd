package dev.countout.cli.problem;

import dev.countout.cli.shell.Source;

/** Makes problems from text, for tests. A {@code |} in the text is a line end. */
public final class ProblemText {
  private ProblemText() {}

  public static Problem parse(String text) {
    return Problems.read("test.problem", Source.of(text.replace(" | ", "\n")));
  }
}
