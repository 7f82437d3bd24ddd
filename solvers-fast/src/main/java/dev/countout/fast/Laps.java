package dev.countout.fast;

/**
 * A strategy that plays part of a {@link ConstantStep} game by scanning the circle from start to
 * end, lap after lap.
 */
sealed interface Laps extends Removals permits WordLaps, RootLaps {
  /**
   * Returns the rank of the next seat to be removed. The caller must still reduce the result modulo
   * the number of live seats. This rank is the only state that the next strategy needs from this
   * one.
   */
  long nextRank();
}
