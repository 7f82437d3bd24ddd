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
 * A stretch of a circle game, turn by turn: the count, who leaves, and who remains.
 *
 * <p>Making a trace plays the game up to its last turn. It keeps a bit for each seat and about 100
 * bytes for each turn traced.
 */
public final class CircleTrace {
  private final int size;
  private final List<Turn> turns = new ArrayList<>();

  /** Whether the trace ends with the game, so that every seat it can show is one of its own. */
  private final boolean runsToTheEnd;

  /** The seats that left before the first turn traced. */
  private final BitSet goneEarlier = new BitSet();

  /** The turn of each seat that leaves within the trace. */
  private final NavigableMap<Integer, Integer> turnOfSeat = new TreeMap<>();

  /** The game, if it is one whose counts may be past a long. */
  private final Josephus game;

  /** Plays {@code order}. The function gives a turn's count from who left before it, or from 0. */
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
              goneEarlier.set(seat);
            } else {
              turns.add(new Turn(turn, countAfter.applyAsLong(previous), seat));
              turnOfSeat.put(seat, turn);
            }
            previous = seat;
            return turn < last;
          }
        });
  }

  /** Traces turns {@code first} to {@code last} of a playable game, for 1 ≤ first ≤ last ≤ N. */
  public static CircleTrace of(Josephus game, JosephusSolver solver, int first, int last) {
    LongSupplier counts = game.counts(first);
    return new CircleTrace(solver.order(game), game, first, last, previous -> counts.getAsLong());
  }

  /** Traces pops {@code first} to {@code last}, for 1 ≤ first ≤ last ≤ N. */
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

  /** Returns the turns traced, as an unmodifiable list. */
  public List<Turn> turns() {
    return Collections.unmodifiableList(turns);
  }

  @Override
  public String toString() {
    return "CircleTrace[" + size + " seats, " + turns + "]";
  }

  /** One removal. */
  public final class Turn {
    private final int number;
    private final long count;
    private final int seat;

    private Turn(int number, long count, int seat) {
      this.number = number;
      this.count = count;
      this.seat = seat;
    }

    /** Returns which turn this is, from 1. */
    public int number() {
      return number;
    }

    /** Returns the count, negative if anticlockwise. It is 1 for a seat that is first out. */
    public long count() {
      return count;
    }

    /** Returns {@link #count()}, which differs if it is past a long: that one is then reduced. */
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

    /** Returns the seats still in after this turn, clockwise from the cursor. It is lazy. */
    public IntStream remaining() {
      return around(this::nextClockwise);
    }

    /** Returns {@link #remaining()} in reverse: anticlockwise from the cursor. It is lazy. */
    public IntStream remainingAnticlockwise() {
      return around(this::nextAnticlockwise);
    }

    /**
     * Returns the seats counted in this turn, ending with the one that leaves. Whole laps are left
     * out, so there are (|count| − 1) mod live + 1 of them. Costs O(N).
     */
    public List<Integer> counted() {
      long passedOver = (Math.abs(count) - 1) % (size - number + 1);
      List<Integer> counted = new ArrayList<>(List.of(seat));
      (count > 0 ? remainingAnticlockwise() : remaining()).limit(passedOver).forEach(counted::add);
      Collections.reverse(counted);
      return Collections.unmodifiableList(counted);
    }

    private IntStream around(IntUnaryOperator next) {
      return IntStream.iterate(next.applyAsInt(seat), next)
          .filter(other -> turnOfSeat.getOrDefault(other, Integer.MAX_VALUE) > number)
          .limit(size - number);
    }

    private int nextClockwise(int from) {
      if (runsToTheEnd) {
        return Objects.requireNonNullElse(turnOfSeat.higherKey(from), turnOfSeat.firstKey());
      }
      int next = goneEarlier.nextClearBit(from + 1);
      return next <= size ? next : goneEarlier.nextClearBit(1);
    }

    private int nextAnticlockwise(int from) {
      if (runsToTheEnd) {
        return Objects.requireNonNullElse(turnOfSeat.lowerKey(from), turnOfSeat.lastKey());
      }
      int next = goneEarlier.previousClearBit(from - 1);
      return next >= 1 ? next : goneEarlier.previousClearBit(size);
    }
  }
}
