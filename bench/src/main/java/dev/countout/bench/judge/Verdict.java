package dev.countout.bench.judge;

/** What a judge says of one run. */
public enum Verdict {
  AC("accepted"),
  WA("wrong answer"),
  PE("presentation error: the right numbers in the wrong layout"),
  RE("runtime error"),
  TLE("time limit exceeded"),
  OLE("output limit exceeded");

  private final String meaning;

  Verdict(String meaning) {
    this.meaning = meaning;
  }

  String inWords() {
    return name() + " (" + meaning + ")";
  }
}
