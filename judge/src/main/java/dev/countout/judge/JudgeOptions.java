package dev.countout.judge;

/**
 * How much work the judge does. None of this changes a case's verdict.
 *
 * @param stopRule when to stop running a solution's cases
 * @param jobs how many cases may run at once
 * @param shrinks whether a solution's first failure is shrunk
 * @param diagnoses whether the compiler and the sanitizers are asked about a failure
 * @param sanitizes whether C and C++ sources are also run with the sanitizers
 * @param isClass whether a submission that cannot be judged is skipped, and is not an error
 */
public record JudgeOptions(
    StopRule stopRule,
    int jobs,
    boolean shrinks,
    boolean diagnoses,
    boolean sanitizes,
    boolean isClass) {

  /** When to stop running a solution's cases. */
  public enum StopRule {
    FIRST_FAILURE,
    /**
     * Stop after several timeouts in a row, so that one endless loop does not delay the marking of
     * many submissions.
     */
    REPEATED_TIMEOUTS,
    NEVER
  }
}
