package dev.countout.judge.languages;

/**
 * The extra time that online judges give to a slower language. The numbers in the recipes are those
 * of the Baekjoon Online Judge (BOJ).
 */
public record TimeAllowance(int factor, int extraSeconds) {
  static final TimeAllowance NONE = new TimeAllowance(1, 0);

  /** Returns the time limit in this language, given the problem's time limit. */
  public double applyTo(double seconds) {
    return factor * seconds + extraSeconds;
  }
}
