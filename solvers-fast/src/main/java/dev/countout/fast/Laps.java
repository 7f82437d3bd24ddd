package dev.countout.fast;

/** A sweep round the circle, which plays a stretch of a {@link ConstantStep} game. */
sealed interface Laps extends Removals permits WordLaps, RootLaps {
  /**
   * Returns the rank of the next to leave, not yet reduced modulo the live seats. It is all that
   * the next stage needs to take over.
   */
  long nextRank();
}
