package dev.countout.judge;

import java.util.OptionalInt;

/** The rule that chooses which of a student's candidates gives the mark. */
final class BestCandidate {
  /** The most candidates that are tried for one student. */
  static final int MAX_TRIED = 30;

  /**
   * How well one candidate did.
   *
   * @param verdict its verdict
   * @param passed how many cases it passed
   */
  record Score(Verdict verdict, int passed) {}

  /** Builds and runs a candidate. */
  @FunctionalInterface
  interface Trial {
    /** It may stop as soon as the candidate can no longer pass {@code needed} cases. */
    Score run(int index, int needed);
  }

  private BestCandidate() {}

  /**
   * Tries {@code count} candidates in order, and returns the index of the first that passes the
   * most cases. If none is accepted and one could not be judged, that one may be the student's
   * program, so it is returned. Returns nothing if there are too many to try.
   */
  static OptionalInt among(int count, Trial trial) {
    int best = 0;
    int needed = 0;
    OptionalInt skipped = OptionalInt.empty();
    for (int index = 0; index < count; index++) {
      if (index == MAX_TRIED) {
        return OptionalInt.empty();
      }
      Score score = trial.run(index, needed);
      if (score.verdict() == Verdict.AC) {
        return OptionalInt.of(index);
      }
      if (score.verdict() == Verdict.SKIPPED && skipped.isEmpty()) {
        skipped = OptionalInt.of(index);
      }
      if (score.passed() >= needed) {
        best = index;
        needed = score.passed() + 1;
      }
    }
    return OptionalInt.of(skipped.orElse(best));
  }
}
