package dev.countout.bench.time;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.collections4.list.TreeList;

/**
 * A baseline that keeps the live seats in the {@code TreeList} of Commons Collections, a balanced
 * tree. The list is built by its O(N) constructor.
 */
final class TreeListSeats implements Baseline {
  private final List<Integer> seats;

  TreeListSeats(int size) {
    seats = new TreeList<>(IntStream.rangeClosed(1, size).boxed().toList());
  }

  @Override
  public int remove(int rank) {
    return seats.remove(rank);
  }
}
