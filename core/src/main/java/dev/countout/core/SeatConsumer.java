package dev.countout.core;

/**
 * A callback that receives seats in order of leaving. It is called on the thread that made the
 * query.
 */
@FunctionalInterface
public interface SeatConsumer {
  /** Receives the next seat. Returns true to continue, or false to stop the game. */
  boolean accept(int seat);
}
