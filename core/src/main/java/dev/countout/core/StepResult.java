package dev.countout.core;

/** What a search for the step K of a Josephus game comes to. */
public sealed interface StepResult {
  /**
   * A K exists within the range of a long.
   *
   * @param step the least such K
   */
  record Found(long step) implements StepResult {}

  /**
   * No K exists, however large.
   *
   * @param turn the first turn that no K can reconcile with the turns before it; for a set of seats
   *     to save, a turn by which every K has taken one of them
   */
  record Impossible(int turn) implements StepResult {}

  /**
   * No K up to {@link Long#MAX_VALUE} will do. For an order a larger one does, and for a set it
   * may.
   */
  record TooLarge() implements StepResult {}
}
