package dev.countout.naive;

import java.util.ArrayDeque;
import java.util.Deque;

/** The seats still in the game, clockwise. The cursor is the gap between the deque's two ends. */
final class Circle {
  private final Deque<Integer> seats;

  /**
   * Seats 1 to {@code size}, arranged so that a count in that direction begins at {@code start}.
   */
  Circle(int size, int start, boolean clockwise) {
    seats = new ArrayDeque<>(size);
    for (int seat = start; seat <= size; seat++) {
      seats.addLast(seat);
    }
    for (int seat = 1; seat < start; seat++) {
      seats.addLast(seat);
    }
    if (!clockwise) {
      seats.addLast(seats.removeFirst());
    }
  }

  int size() {
    return seats.size();
  }

  /** Counts so many seats, anticlockwise if negative, and removes the last one counted. */
  int countOut(long count) {
    long passedOver = (Math.abs(count) - 1) % seats.size();
    if (count > 0) {
      for (long i = 0; i < passedOver; i++) {
        seats.addLast(seats.removeFirst());
      }
      return seats.removeFirst();
    }
    for (long i = 0; i < passedOver; i++) {
      seats.addFirst(seats.removeLast());
    }
    return seats.removeLast();
  }

  /** Counts clockwise up to {@code seat}, removes it, and returns how many were passed over. */
  int countTo(int seat) {
    int passedOver = 0;
    while (seats.getFirst() != seat) {
      seats.addLast(seats.removeFirst());
      passedOver++;
    }
    seats.removeFirst();
    return passedOver;
  }
}
