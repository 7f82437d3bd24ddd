package dev.countout.core;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;

/**
 * The order in which the seats of one game leave, as one solver finds it. Nothing is computed until
 * it is asked for, and nothing is kept: to ask many questions, collect {@link #toPermutation()}.
 *
 * <p>A solver need only {@linkplain #play play} the game and say what that {@linkplain #workToPlay
 * costs}. Every other answer follows here by playing up to the turn in question, and a solver that
 * knows a shorter way overrides it.
 *
 * <p>Work is counted in <i>units</i> of a few nanoseconds, such as a seat moved, a seat removed or
 * a lap skipped. The estimates let a caller turn down a question before asking it.
 */
public abstract class Order {
  /** The most seats in a game that is played out turn by turn. */
  public static final int MAX_PLAYED = 2_000_000_000;

  // The usual questions use classes where lambdas would do, since a JVM's first lambda takes longer
  // than a whole judge-sized answer.
  private final BigInteger size;

  /** Makes the order of a game of {@code size} ≥ 1 seats. */
  protected Order(BigInteger size) {
    this.size = size;
  }

  /** Plays the game, whose N is at most {@link #MAX_PLAYED}, until {@code seats} says to stop. */
  protected abstract void play(SeatConsumer seats);

  /** Estimates the work of playing the first {@code turns} turns. */
  protected abstract double workToPlay(double turns);

  /** Returns N, the number of seats and of turns. */
  public final BigInteger size() {
    return size;
  }

  /** Returns whether N is at most {@link #MAX_PLAYED}, so that the whole order can be had. */
  public final boolean isPlayable() {
    return size.compareTo(BigInteger.valueOf(MAX_PLAYED)) <= 0;
  }

  /**
   * Streams the order to {@code seats} until it returns false. The game must be {@linkplain
   * #isPlayable() playable}. No N-sized result is held.
   */
  public final void forEach(SeatConsumer seats) {
    requirePlayable();
    play(seats);
  }

  /**
   * Returns the seats of a {@linkplain #isPlayable() playable} game as they leave. It is lazy. A
   * stream that may stop early holds up to as many seats as it has taken, and any other holds none.
   */
  public IntStream stream() {
    requirePlayable();
    return StreamSupport.intStream(new OrderSpliterator(this, size.intValue()), false);
  }

  /** Collects the order, which must be {@linkplain #isPlayable() playable}, at 4 bytes a seat. */
  public final Permutation toPermutation() {
    requirePlayable();
    Permutation.Builder builder = Permutation.builder(size.intValue());
    play(
        new SeatConsumer() {
          @Override
          public boolean accept(int seat) {
            builder.add(seat);
            return true;
          }
        });
    return builder.build();
  }

  /**
   * Streams the seats that leave from turn {@code first} to turn {@code last} until {@code seats}
   * returns false, for 1 ≤ first ≤ last ≤ N. Costs {@link #workBetween}.
   */
  public void forEachBetween(BigInteger first, BigInteger last, Predicate<BigInteger> seats) {
    requireTurns(first, last);
    int from = first.intValue();
    int to = last.intValue();
    forEach(
        new SeatConsumer() {
          private int turn;

          @Override
          public boolean accept(int seat) {
            return ++turn < from || (seats.test(BigInteger.valueOf(seat)) && turn < to);
          }
        });
  }

  /** Returns the first {@code count} ≥ 1 seats to leave, or all if there are fewer. */
  public final List<BigInteger> head(int count) {
    return collect(BigInteger.ONE, atMostAll(count));
  }

  /** Returns the last {@code count} ≥ 1 seats to leave, or all if there are fewer. */
  public final List<BigInteger> tail(int count) {
    return collect(size.subtract(atMostAll(count)).add(BigInteger.ONE), size);
  }

  /** Returns the seat that leaves last: {@code seatAt(size())}. */
  public final BigInteger survivor() {
    return seatAt(size);
  }

  /** Returns the seat that leaves at {@code turn}, from 1 to N. Costs {@link #workBetween}. */
  public BigInteger seatAt(BigInteger turn) {
    return collect(turn, turn).get(0);
  }

  /**
   * Returns {@link #seatAt(BigInteger)} as a long.
   *
   * @throws ArithmeticException if the seat is past {@link Long#MAX_VALUE}
   */
  public final long seatAt(long turn) {
    return seatAt(BigInteger.valueOf(turn)).longValueExact();
  }

  /** Returns the turn at which {@code seat}, from 1 to N, leaves. Costs {@link #workOfTurn()}. */
  public BigInteger turnOf(BigInteger seat) {
    requireSeat(seat);
    return turnUpTo(seat, size);
  }

  /**
   * Returns {@link #turnOf(BigInteger)} if about so much work finds it. A seat that leaves early
   * takes far less than {@link #workOfTurn()}.
   */
  public Optional<BigInteger> tryTurnOf(BigInteger seat, double work) {
    requireSeat(seat);
    BigInteger affordable = BigInteger.ZERO;
    for (int bit = size.bitLength() - 1; bit >= 0; bit--) {
      BigInteger turn = affordable.setBit(bit);
      affordable = turn.compareTo(size) <= 0 && workBetween(turn, turn) <= work ? turn : affordable;
    }
    BigInteger turn = affordable.signum() > 0 ? turnUpTo(seat, affordable) : size;
    return turn.compareTo(affordable) <= 0 ? Optional.of(turn) : Optional.empty();
  }

  /**
   * Returns the turn at which a legal seat leaves, or any turn past {@code lastTurn} ≥ 1 if it is
   * still in by then. Costs no more than {@link #seatAt(BigInteger)} at that turn.
   */
  protected BigInteger turnUpTo(BigInteger seat, BigInteger lastTurn) {
    int wanted = seat.intValue();
    int last = lastTurn.intValue();
    int[] turn = {1};
    forEach(leaving -> leaving != wanted && ++turn[0] <= last);
    return BigInteger.valueOf(turn[0]);
  }

  /**
   * Returns {@link #turnOf(BigInteger)} as a long.
   *
   * @throws ArithmeticException if the turn is past {@link Long#MAX_VALUE}
   */
  public final long turnOf(long seat) {
    return turnOf(BigInteger.valueOf(seat)).longValueExact();
  }

  /**
   * Estimates the work of {@link #forEachBetween} for 1 ≤ first ≤ last ≤ N, which for one turn is
   * that of {@link #seatAt}. A solver that would have to play an unplayable game refuses here too.
   */
  public double workBetween(BigInteger first, BigInteger last) {
    requireTurns(first, last);
    requirePlayable();
    return workToPlay(last.doubleValue());
  }

  /** Estimates the work of {@link #turnOf} for the dearest seat. */
  public double workOfTurn() {
    return workBetween(size, size);
  }

  @Override
  public String toString() {
    return "Order[" + size + " seats]";
  }

  /** Checks that 1 ≤ first ≤ last ≤ N. */
  protected final void requireTurns(BigInteger first, BigInteger last) {
    Bounds.require("the turn", first, BigInteger.ONE, size);
    Bounds.require("the last turn", last, first, size);
  }

  /** Checks that 1 ≤ seat ≤ N. */
  protected final void requireSeat(BigInteger seat) {
    Bounds.require("the seat", seat, BigInteger.ONE, size);
  }

  private void requirePlayable() {
    if (!isPlayable()) {
      throw new IllegalArgumentException(
          "to play a game out, N must be at most " + MAX_PLAYED + ", not " + size);
    }
  }

  private BigInteger atMostAll(int count) {
    Bounds.require("the number of turns", count, 1, Integer.MAX_VALUE);
    return size.min(BigInteger.valueOf(count));
  }

  private List<BigInteger> collect(BigInteger first, BigInteger last) {
    List<BigInteger> seats = new ArrayList<>();
    forEachBetween(
        first,
        last,
        new Predicate<>() {
          @Override
          public boolean test(BigInteger seat) {
            return seats.add(seat);
          }
        });
    return Collections.unmodifiableList(seats);
  }
}
