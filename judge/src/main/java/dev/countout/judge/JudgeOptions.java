package dev.countout.judge;

import java.util.Set;

/**
 * How much work the judge does. None of this changes a case's verdict.
 *
 * @param stopRule when to stop running a solution's cases
 * @param jobs how many cases may run at once
 * @param extras what is done apart from running the cases
 */
public record JudgeOptions(StopRule stopRule, int jobs, Set<Extra> extras) {
  /** Something that the judge may do apart from running the cases. */
  public enum Extra {
    /** Shrink a solution's first failure. */
    SHRINK,
    /** Look for the cause of a failure, with the compiler's warnings and further runs. */
    DIAGNOSE,
    /** Also run C and C++ sources with the sanitizers. */
    SANITIZE,
    /** Give SKIPPED to a program that cannot be judged, instead of stopping with an error. */
    SKIP_WHAT_CANNOT_BE_JUDGED
  }

  boolean has(Extra extra) {
    return extras.contains(extra);
  }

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
