package dev.countout.cli.input;

import dev.countout.core.Josephus;
import dev.countout.core.JosephusSolver;
import dev.countout.core.Order;
import java.math.BigInteger;

/**
 * One line of a {@code query} file.
 *
 * @param size N
 * @param step K
 * @param asksTurn whether it asks for the turn of a seat, and not for the seat at a turn
 * @param given that seat, counted from 1, or that turn
 */
public record Query(BigInteger size, long step, boolean asksTurn, BigInteger given) {
  /** Returns the estimated steps of {@link #answer}. */
  public double work(JosephusSolver solver) {
    return asksTurn ? order(solver).workOfTurn() : order(solver).workBetween(given, given);
  }

  /** Returns the turn, or the seat counted from 1. */
  public BigInteger answer(JosephusSolver solver) {
    return asksTurn ? order(solver).turnOf(given) : order(solver).seatAt(given);
  }

  private Order order(JosephusSolver solver) {
    return solver.order(Josephus.of(size, step));
  }
}
