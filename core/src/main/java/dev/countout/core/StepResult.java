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
   * @param turn the first turn that no K can reconcile with the turns before it
   */
  record Impossible(int turn) implements StepResult {}

  /** A K exists, but the least one is past {@link Long#MAX_VALUE}. */
  record TooLarge() implements StepResult {}
}
