package dev.countout.core;

/** The result of a search for the step K of a Josephus game. */
public sealed interface StepResult {
  /**
   * The search found a K that fits in a long.
   *
   * @param step the smallest K that gives the required outcome
   */
  record Found(long step) implements StepResult {}

  /**
   * No K of any size gives the required outcome.
   *
   * @param turn for an order, the first turn such that no K matches the order up to and including
   *     that turn; for a set of seats to save, a turn by which every K has removed at least one of
   *     those seats
   */
  record Impossible(int turn) implements StepResult {}

  /**
   * No K up to {@link Long#MAX_VALUE} gives the required outcome. If the search was for an order, a
   * larger K exists. If it was for a set of seats to save, a larger K may or may not exist.
   */
  record TooLarge() implements StepResult {}
}
