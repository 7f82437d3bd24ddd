package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** The ranks of those who leave a Josephus game. They follow from the counts alone. */
interface Ranks {
  /** Plays one turn for each element of {@code batch}, and overwrites it with the leaver's rank. */
  void next(IntArrayList batch);
}
