package dev.countout.judge.build;

import java.io.File;

/**
 * The extra time that online judges give to slower languages. The numbers are those of the Baekjoon
 * Online Judge (BOJ).
 */
public enum TimeAllowance {
  NATIVE(1, 0),
  GO(1, 2),
  JVM(2, 1),
  SCRIPT(3, 2);

  private final int factor;
  private final int extraSeconds;

  TimeAllowance(int factor, int extraSeconds) {
    this.factor = factor;
    this.extraSeconds = extraSeconds;
  }

  /** Returns the allowance for a command, based on the name of the program that it starts. */
  static TimeAllowance ofProgram(String program) {
    String name = new File(program).getName().replaceFirst("\\.(exe|bat)$", "");
    if (name.matches("(python|pypy)[\\d.]*|py|node|nodejs|.*\\.(py|js)")) {
      return SCRIPT;
    }
    return switch (name) {
      case "java", "kotlin" -> JVM;
      case "go" -> GO;
      default -> NATIVE;
    };
  }

  /** Returns the time limit in this language, given the problem's time limit. */
  public double applyTo(double seconds) {
    return factor * seconds + extraSeconds;
  }
}
