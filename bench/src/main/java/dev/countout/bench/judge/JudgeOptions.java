package dev.countout.bench.judge;

import java.util.Optional;

/**
 * How {@code judge} does its work, and what it produces. None of this changes a case's verdict.
 *
 * @param display what is printed
 * @param stopRule when to stop running a solution's cases
 * @param jobs how many cases may run at once
 * @param shrinks whether a solution's first failure is shrunk
 * @param sanitizes whether C and C++ sources are also run with the sanitizers
 * @param saveFolder where to keep failures, if anywhere
 */
public record JudgeOptions(
    Display display,
    StopRule stopRule,
    int jobs,
    boolean shrinks,
    boolean sanitizes,
    Optional<String> saveFolder) {

  /** What is printed on standard output. */
  public enum Display {
    /** The full report on one solution. */
    REPORT,
    /** A table with a row for each case, and a column for each solution. */
    TABLE_BY_CASE,
    /** A table with a row for each solution. */
    TABLE_BY_SUBMISSION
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
