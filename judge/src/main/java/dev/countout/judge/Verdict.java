package dev.countout.judge;

import dev.countout.problems.compare.Outputs;

/** The result of judging one run, or one whole solution. */
public enum Verdict {
  AC("accepted"),
  WA("wrong answer"),
  PE("presentation error: the right values in the wrong layout"),
  RE("runtime error"),
  TLE("time limit exceeded"),
  MLE("memory limit exceeded"),
  OLE("output limit exceeded"),
  CE("compile error"),
  /**
   * The verdict for one of many submissions if its file cannot be read, or its compiler is not
   * installed.
   */
  SKIPPED("not judged");

  private final String meaning;

  Verdict(String meaning) {
    this.meaning = meaning;
  }

  public String inWords() {
    return name() + " (" + meaning + ")";
  }

  static Verdict of(Outputs.Match match) {
    return switch (match) {
      case SAME, OTHER_SPACING -> AC;
      case OTHER_LAYOUT -> PE;
      case OTHER_VALUES -> WA;
    };
  }
}
