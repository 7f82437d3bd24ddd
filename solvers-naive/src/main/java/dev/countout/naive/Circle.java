package dev.countout.naive;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The seats that are still in the game, stored clockwise in a deque. The cursor, where the next
 * count starts, is the gap between the last element and the first.
 */
final class Circle {
  private final Deque<Integer> seats;

  /**
   * Creates a circle of the seats 1 to {@code size}. The first count begins at seat {@code start},
   * provided that it goes in the direction given by {@code clockwise}.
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

  /**
   * Counts {@code count} seats from the cursor, anticlockwise if the count is negative. Removes and
   * returns the last seat counted.
   */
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

  /**
   * Counts clockwise up to {@code seat} and removes it. Returns the number of seats passed over
   * before it.
   */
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
