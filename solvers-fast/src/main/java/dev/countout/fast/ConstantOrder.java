package dev.countout.fast;

import static java.math.BigInteger.ONE;

import dev.countout.core.Josephus;
import dev.countout.core.Opening;
import dev.countout.core.SeatConsumer;
import java.math.BigInteger;
import java.util.function.Predicate;

/**
 * The order of a game with a constant step. {@link Jumps} finds a single turn or seat of such a
 * game without playing every turn.
 *
 * <p>Each such game is reduced to the <i>plain game</i>, which starts at seat 1 and counts
 * clockwise. The circle is rotated so that the opening seat comes first, and mirrored if the step
 * is negative. If the opening seat is removed first, the rest is a plain game on the other N − 1
 * seats.
 */
final class ConstantOrder extends PlayedOrder {
  private final Opening opening;
  private final long k;
  private final boolean mirrored;

  ConstantOrder(Josephus game, long step, FastSolvers solvers) {
    super(game, solvers);
    opening = game.opening();
    k = Math.abs(step);
    mirrored = step < 0;
  }

  @Override
  protected void play(SeatConsumer seats) {
    int size = size().intValue();
    int seat = opening.seat().intValue();
    int start = mirrored ? size - seat : seat - 1;
    int first = new Cursor(size, start).countOut(opening.isFirstOut() ? 1 : k);
    if (suitsList()) {
      new SeatList(size).play(mirrored ? -k : k, mirrored ? size - 1 - first : first, seats);
    } else {
      new ConstantStep(size, k, first, solvers).play(size, mirrored, seats);
    }
  }

  private boolean suitsList() {
    return size().intValue() <= solvers.tuning.maxListedSeats && k >= solvers.tuning.minListedHop;
  }

  @Override
  public BigInteger seatAt(BigInteger turn) {
    requireTurns(turn, turn);
    if (!opening.isFirstOut()) {
      return seatAtDistance(Jumps.indexAt(size(), k, turn));
    }
    return turn.equals(ONE)
        ? opening.seat()
        : seatAtDistance(Jumps.indexAt(size().subtract(ONE), k, turn.subtract(ONE)).add(ONE));
  }

  @Override
  protected BigInteger turnUpTo(BigInteger seat, BigInteger lastTurn) {
    BigInteger minLive = size().subtract(lastTurn);
    BigInteger clockwise = seat.subtract(opening.seat());
    BigInteger distance = (mirrored ? clockwise.negate() : clockwise).mod(size());
    if (!opening.isFirstOut()) {
      return Jumps.turnOf(size(), k, distance, minLive);
    }
    return distance.signum() == 0
        ? ONE
        : Jumps.turnOf(size().subtract(ONE), k, distance.subtract(ONE), minLive).add(ONE);
  }

  @Override
  public void forEachBetween(BigInteger first, BigInteger last, Predicate<BigInteger> seats) {
    if (workBetween(first, last) < workToJump(first, last)) {
      super.forEachBetween(first, last, seats);
      return;
    }
    BigInteger turn = first;
    while (seats.test(seatAt(turn)) && !turn.equals(last)) {
      turn = turn.add(ONE);
    }
  }

  @Override
  public double workBetween(BigInteger first, BigInteger last) {
    requireTurns(first, last);
    if (first.equals(last)) {
      return JumpCost.of(size(), k, last);
    }
    double jumping = workToJump(first, last);
    return isPlayable() ? Math.min(jumping, workToPlay(last.doubleValue())) : jumping;
  }

  private double workToJump(BigInteger first, BigInteger last) {
    double turns = last.subtract(first).doubleValue() + 1;
    return turns * (JumpCost.of(size(), k, first) + JumpCost.of(size(), k, last)) / 2;
  }

  /**
   * Returns the seat that is {@code distance} seats away from the opening seat, in the direction of
   * counting.
   */
  private BigInteger seatAtDistance(BigInteger distance) {
    if (mirrored) {
      BigInteger seat = opening.seat().subtract(distance);
      return seat.signum() > 0 ? seat : seat.add(size());
    }
    BigInteger seat = opening.seat().add(distance);
    return seat.compareTo(size()) <= 0 ? seat : seat.subtract(size());
  }
}
