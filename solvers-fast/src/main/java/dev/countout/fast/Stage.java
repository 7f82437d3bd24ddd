package dev.countout.fast;

/** One way to play a stretch of a {@link ConstantStep} game. */
sealed interface Stage extends Removals permits WordLaps, RootLaps, Strides {
  /**
   * Returns the rank of the next to leave, not yet reduced modulo the live seats. It is all that
   * the next stage needs to take over.
   */
  long nextRank();
}
