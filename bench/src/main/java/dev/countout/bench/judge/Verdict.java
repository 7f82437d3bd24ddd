package dev.countout.bench.judge;

/** What a judge says of one run. */
public enum Verdict {
  AC("accepted"),
  WA("wrong answer"),
  PE("presentation error: the right words in the wrong layout"),
  RE("runtime error"),
  TLE("time limit exceeded"),
  MLE("memory limit exceeded"),
  OLE("output limit exceeded"),
  CE("compile error");

  private final String meaning;

  Verdict(String meaning) {
    this.meaning = meaning;
  }

  String inWords() {
    return name() + " (" + meaning + ")";
  }
}
