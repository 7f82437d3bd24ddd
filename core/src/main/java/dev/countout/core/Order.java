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
 * The order in which the seats of one game leave, as computed by one solver. An order is lazy and
 * caches nothing: each query computes its answer again. To make many queries, call {@link
 * #toPermutation()} once and query the result.
 *
 * <p>A subclass only has to implement {@link #play} and {@link #workToPlay}. By default, every
 * query is answered by playing the game up to the turn that it needs. A solver that has a faster
 * algorithm for a query overrides that method.
 *
 * <p>Work is measured in <i>units</i>. One unit is an operation that takes a few nanoseconds, such
 * as moving a seat, removing a seat or skipping a lap. The work estimates let a caller reject an
 * expensive query before running it.
 */
public abstract class Order {
  /** The maximum number of seats in a game that is played turn by turn. */
  public static final int MAX_PLAYED = 2_000_000_000;

  // The common queries deliberately use anonymous classes instead of lambdas. The first lambda that
  // a JVM runs takes longer to set up than it takes to solve a typical online judge input.

  private final BigInteger size;

  /** Creates the order of a game with {@code size} ≥ 1 seats. */
  protected Order(BigInteger size) {
    this.size = size;
  }

  /**
   * Plays the game, passing each seat to {@code seats} as it leaves. Stops when the callback
   * returns false or the game ends. This method is only called if N is at most {@link #MAX_PLAYED}.
   */
  protected abstract void play(SeatConsumer seats);

  /** Estimates the work of playing the first {@code turns} turns. */
  protected abstract double workToPlay(double turns);

  /** Returns N, the number of seats and of turns. */
  public final BigInteger size() {
    return size;
  }

  /**
   * Returns whether N is at most {@link #MAX_PLAYED}. Only such a game can be played turn by turn
   * to produce the whole order.
   */
  public final boolean isPlayable() {
    return size.compareTo(BigInteger.valueOf(MAX_PLAYED)) <= 0;
  }

  /**
   * Passes each seat to the callback {@code seats} in order of leaving, and stops early if the
   * callback returns false. The game must be {@linkplain #isPlayable() playable}. The order is not
   * stored.
   */
  public final void forEach(SeatConsumer seats) {
    requirePlayable();
    play(seats);
  }

  /**
   * Returns a lazy stream of the seats in order of leaving. The game must be {@linkplain
   * #isPlayable() playable}.
   *
   * <p>A stream that can stop early, such as one with {@code limit}, buffers seats: at most 1024,
   * or as many as it has already consumed if that is more. Any other stream buffers no seats.
   */
  public IntStream stream() {
    requirePlayable();
    return StreamSupport.intStream(new OrderSpliterator(this, size.intValue()), false);
  }

  /**
   * Returns the whole order as a permutation, which takes 4 bytes per seat. The game must be
   * {@linkplain #isPlayable() playable}.
   */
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
   * Passes the seats that leave from turn {@code first} to turn {@code last} to the callback {@code
   * seats}, and stops early if the callback returns false. Requires 1 ≤ first ≤ last ≤ N. Costs
   * {@link #workBetween}.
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

  /**
   * Returns the first {@code count} ≥ 1 seats to leave, or all N seats if {@code count} exceeds N.
   */
  public final List<BigInteger> head(int count) {
    return collect(BigInteger.ONE, limitToSize(count));
  }

  /**
   * Returns the last {@code count} ≥ 1 seats to leave, or all N seats if {@code count} exceeds N.
   */
  public final List<BigInteger> tail(int count) {
    return collect(size.subtract(limitToSize(count)).add(BigInteger.ONE), size);
  }

  /** Returns the seat that leaves last: {@code seatAt(size())}. */
  public final BigInteger survivor() {
    return seatAt(size);
  }

  /**
   * Returns the seat that leaves at {@code turn}. The turn must be from 1 to N. Costs {@link
   * #workBetween workBetween(turn, turn)}.
   */
  public BigInteger seatAt(BigInteger turn) {
    return collect(turn, turn).get(0);
  }

  /**
   * Same as {@link #seatAt(BigInteger)}, but takes and returns a long.
   *
   * @throws ArithmeticException if the seat does not fit in a long
   */
  public final long seatAt(long turn) {
    return seatAt(BigInteger.valueOf(turn)).longValueExact();
  }

  /**
   * Returns the turn at which {@code seat} leaves. The seat must be from 1 to N. Costs at most
   * {@link #workOfTurn()}.
   */
  public BigInteger turnOf(BigInteger seat) {
    requireSeat(seat);
    return turnUpTo(seat, size);
  }

  /**
   * Returns the turn at which {@code seat} leaves, or empty if finding the turn would take more
   * than about {@code work} units. The seat must be from 1 to N. A seat that leaves early needs far
   * less work than {@link #workOfTurn()}.
   */
  public Optional<BigInteger> tryTurnOf(BigInteger seat, double work) {
    requireSeat(seat);
    BigInteger lastTurnInBudget = BigInteger.ZERO;
    for (int bit = size.bitLength() - 1; bit >= 0; bit--) {
      BigInteger turn = lastTurnInBudget.setBit(bit);
      lastTurnInBudget =
          turn.compareTo(size) <= 0 && workBetween(turn, turn) <= work ? turn : lastTurnInBudget;
    }
    BigInteger turn = lastTurnInBudget.signum() > 0 ? turnUpTo(seat, lastTurnInBudget) : size;
    return turn.compareTo(lastTurnInBudget) <= 0 ? Optional.of(turn) : Optional.empty();
  }

  /**
   * Returns the turn at which {@code seat} leaves, searching no further than {@code lastTurn} ≥ 1.
   * If the seat is still in the circle after that turn, returns any number greater than {@code
   * lastTurn}. The caller has already checked that the seat is from 1 to N. Costs no more than
   * {@link #seatAt(BigInteger) seatAt(lastTurn)}.
   */
  protected BigInteger turnUpTo(BigInteger seat, BigInteger lastTurn) {
    int wanted = seat.intValue();
    int last = lastTurn.intValue();
    int[] turn = {1};
    forEach(leaving -> leaving != wanted && ++turn[0] <= last);
    return BigInteger.valueOf(turn[0]);
  }

  /**
   * Same as {@link #turnOf(BigInteger)}, but takes and returns a long.
   *
   * @throws ArithmeticException if the turn does not fit in a long
   */
  public final long turnOf(long seat) {
    return turnOf(BigInteger.valueOf(seat)).longValueExact();
  }

  /**
   * Estimates the work of {@link #forEachBetween}, where 1 ≤ first ≤ last ≤ N. If the two turns are
   * equal, the result is also the work of {@link #seatAt}.
   *
   * @throws IllegalArgumentException if a turn is out of range, or if the solver would have to play
   *     a game that is not {@linkplain #isPlayable() playable}
   */
  public double workBetween(BigInteger first, BigInteger last) {
    requireTurns(first, last);
    requirePlayable();
    return workToPlay(last.doubleValue());
  }

  /** Estimates the work of {@link #turnOf} in the worst case over all seats. */
  public double workOfTurn() {
    return workBetween(size, size);
  }

  @Override
  public String toString() {
    return "Order[" + size + " seats]";
  }

  /** Throws an {@link IllegalArgumentException} unless 1 ≤ first ≤ last ≤ N. */
  protected final void requireTurns(BigInteger first, BigInteger last) {
    Bounds.require("the turn", first, BigInteger.ONE, size);
    Bounds.require("the last turn", last, first, size);
  }

  /** Throws an {@link IllegalArgumentException} unless 1 ≤ seat ≤ N. */
  protected final void requireSeat(BigInteger seat) {
    Bounds.require("the seat", seat, BigInteger.ONE, size);
  }

  private void requirePlayable() {
    if (!isPlayable()) {
      throw new IllegalArgumentException(
          "to play a game turn by turn, N must be at most " + MAX_PLAYED + ", not " + size);
    }
  }

  private BigInteger limitToSize(int count) {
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
