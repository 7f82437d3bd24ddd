package dev.countout.core;

/** Receives seats in their order of leaving, on the thread that asked for them. */
@FunctionalInterface
public interface SeatConsumer {
  /** Takes the next seat, and returns true to go on or false to end the game here. */
  boolean accept(int seat);
}
