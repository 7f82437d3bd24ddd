package dev.countout.cli.input;

import java.math.BigInteger;

/** One line of a {@code query} file. A seat in it is counted from 1. */
public sealed interface Query {
  /** A line is nine bytes or more, and its record takes 48 with its place in a growing list. */
  double BYTES_PER_INPUT_BYTE = 6;

  /**
   * A question whose N fits a long. Big integers would take most of the time of a file of these.
   *
   * @param size N
   * @param step K
   * @param asksTurn whether it asks for the turn of a seat, and not for the seat at a turn
   * @param given that seat or turn
   */
  record Small(long size, long step, boolean asksTurn, long given) implements Query {}

  /**
   * A question of a larger N.
   *
   * @param size N
   * @param step K
   * @param asksTurn whether it asks for the turn of a seat, and not for the seat at a turn
   * @param given that seat or turn
   */
  record Large(BigInteger size, long step, boolean asksTurn, BigInteger given) implements Query {}
}
