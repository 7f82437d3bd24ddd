package dev.countout.core;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/**
 * A record of consecutive turns of a circle game. For each turn it gives the count, the seat that
 * leaves, and the seats that remain.
 *
 * <p>Creating a trace plays the game from turn 1 to the last traced turn. A trace takes one bit per
 * seat, and about 100 bytes per traced turn.
 */
public final class CircleTrace {
  private final int size;
  private final List<Turn> turns = new ArrayList<>();

  /**
   * Whether the last traced turn is the last turn of the game. If so, every remaining seat leaves
   * within the trace, and is therefore a key of {@link #turnOfSeat}.
   */
  private final boolean runsToTheEnd;

  /** The seats that left before the first traced turn. */
  private final BitSet removedBeforeTrace = new BitSet();

  /** Maps each seat that leaves within the trace to the turn at which it leaves. */
  private final NavigableMap<Integer, Integer> turnOfSeat = new TreeMap<>();

  /** The Josephus game, used to compute counts that do not fit in a long. Null for balloons. */
  private final Josephus game;

  /**
   * Plays {@code order} and records turns {@code first} to {@code last}. The function {@code
   * countAfter} is called once per traced turn. It takes the seat that left in the previous turn,
   * or 0 at turn 1, and returns the count of the current turn.
   */
  private CircleTrace(
      Order order, Josephus game, int first, int last, IntToLongFunction countAfter) {
    this.game = game;
    order.requireTurns(BigInteger.valueOf(first), BigInteger.valueOf(last));
    size = order.size().intValue();
    runsToTheEnd = last == size;
    order.forEach(
        new SeatConsumer() {
          private int turn;
          private int previous;

          @Override
          public boolean accept(int seat) {
            if (++turn < first) {
              removedBeforeTrace.set(seat);
            } else {
              turns.add(new Turn(turn, countAfter.applyAsLong(previous), seat));
              turnOfSeat.put(seat, turn);
            }
            previous = seat;
            return turn < last;
          }
        });
  }

  /**
   * Returns a trace of turns {@code first} to {@code last}, where 1 ≤ first ≤ last ≤ N. The game
   * must be {@linkplain Order#isPlayable() playable}.
   */
  public static CircleTrace of(Josephus game, JosephusSolver solver, int first, int last) {
    LongSupplier counts = game.counts(first);
    return new CircleTrace(solver.order(game), game, first, last, previous -> counts.getAsLong());
  }

  /**
   * Returns a trace of turns {@code first} to {@code last}, where 1 ≤ first ≤ last ≤ N. One balloon
   * pops in each turn.
   */
  public static CircleTrace of(Balloons balloons, BalloonSolver solver, int first, int last) {
    return new CircleTrace(
        solver.order(balloons),
        null,
        first,
        last,
        popped -> popped == 0 ? 1 : balloons.note(popped));
  }

  /** Returns N, the number of seats. */
  public int size() {
    return size;
  }

  /** Returns the traced turns in order, as an unmodifiable list. */
  public List<Turn> turns() {
    return Collections.unmodifiableList(turns);
  }

  @Override
  public String toString() {
    return "CircleTrace[" + size + " seats, " + turns + "]";
  }

  /** One turn of the game, in which one seat is counted out and leaves. */
  public final class Turn {
    private final int number;
    private final long count;
    private final int seat;

    private Turn(int number, long count, int seat) {
      this.number = number;
      this.count = count;
      this.seat = seat;
    }

    /** Returns the number of this turn. The first turn of the game is 1. */
    public int number() {
      return number;
    }

    /**
     * Returns the count of this turn, which is negative if counting goes anticlockwise. The count
     * is 1 for a seat that is {@linkplain Opening#firstOut(long) first out}. A count that does not
     * fit in a long is replaced by a smaller count that selects the same seat; see {@link
     * #exactCount()}.
     */
    public long count() {
      return count;
    }

    /**
     * Returns the exact count of this turn. It equals {@link #count()} unless the exact count does
     * not fit in a long.
     */
    public BigInteger exactCount() {
      return game == null ? BigInteger.valueOf(count) : game.exactCount(number, count);
    }

    @Override
    public String toString() {
      return "turn " + number + " counts " + exactCount() + " to seat " + seat;
    }

    /** Returns the seat that leaves. */
    public int seat() {
      return seat;
    }

    /**
     * Returns a lazy stream of the seats that remain after this turn. The stream goes clockwise,
     * starting next to the seat that has just left.
     */
    public IntStream remaining() {
      return remainingSeats(this::nextClockwise);
    }

    /**
     * Returns a lazy stream of the {@link #remaining()} seats in reverse order. The stream goes
     * anticlockwise, starting next to the seat that has just left.
     */
    public IntStream remainingAnticlockwise() {
      return remainingSeats(this::nextAnticlockwise);
    }

    /**
     * Returns the seats counted in this turn, ending with the seat that leaves. Complete laps of
     * the circle are omitted, so the list has (|count| − 1) mod L + 1 seats, where L is the number
     * of seats in the circle before this turn. Costs O(N).
     */
    public List<Integer> counted() {
      long passedOver = (Math.abs(count) - 1) % (size - number + 1);
      List<Integer> counted = new ArrayList<>(List.of(seat));
      (count > 0 ? remainingAnticlockwise() : remaining()).limit(passedOver).forEach(counted::add);
      Collections.reverse(counted);
      return Collections.unmodifiableList(counted);
    }

    /** Returns the seats that remain after this turn, in the direction that {@code next} moves. */
    private IntStream remainingSeats(IntUnaryOperator next) {
      return IntStream.iterate(next.applyAsInt(seat), next)
          .filter(other -> turnOfSeat.getOrDefault(other, Integer.MAX_VALUE) > number)
          .limit(size - number);
    }

    private int nextClockwise(int from) {
      if (runsToTheEnd) {
        return Objects.requireNonNullElse(turnOfSeat.higherKey(from), turnOfSeat.firstKey());
      }
      int next = removedBeforeTrace.nextClearBit(from + 1);
      return next <= size ? next : removedBeforeTrace.nextClearBit(1);
    }

    private int nextAnticlockwise(int from) {
      if (runsToTheEnd) {
        return Objects.requireNonNullElse(turnOfSeat.lowerKey(from), turnOfSeat.lastKey());
      }
      int next = removedBeforeTrace.previousClearBit(from - 1);
      return next >= 1 ? next : removedBeforeTrace.previousClearBit(size);
    }
  }
}
