package dev.countout.bench.process;

import java.io.File;

/** How much more time judges allow a slower kind of language. The figures are BOJ's. */
public enum Pace {
  NATIVE(1, 0),
  JVM(2, 1),
  SCRIPT(3, 2);

  private final int factor;
  private final int extraSeconds;

  Pace(int factor, int extraSeconds) {
    this.factor = factor;
    this.extraSeconds = extraSeconds;
  }

  /** Returns the pace that a command's first word shows. */
  static Pace of(String program) {
    String name = new File(program).getName().replaceFirst("\\.exe$", "");
    if (name.matches("(python|pypy)[\\d.]*|py|node|nodejs|.*\\.(py|js)")) {
      return SCRIPT;
    }
    return name.matches("java|kotlin") ? JVM : NATIVE;
  }

  public double allowed(double seconds) {
    return factor * seconds + extraSeconds;
  }
}
