package dev.countout.bench.time;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** A baseline that keeps the live seats in fastutil's {@code IntArrayList}. */
final class ListSeats implements Baseline {
  private final IntArrayList seats;

  ListSeats(int size) {
    int[] all = new int[size];
    Arrays.setAll(all, index -> index + 1);
    seats = IntArrayList.wrap(all);
  }

  @Override
  public int remove(int rank) {
    return seats.removeInt(rank);
  }
}
