package dev.countout.cli.command;

import dev.countout.cli.shell.Failure;
import dev.countout.core.Opening;
import java.util.List;

/** The options that choose the {@link Opening} of a Josephus game. */
final class OpeningOptions {
  private final Flag start;
  private final Flag firstOut;

  OpeningOptions(List<Flag> flags) {
    start = new Flag(flags, "--start", "SEAT", "Count SEAT first.");
    firstOut = new Flag(flags, "--first-out", "SEAT", "SEAT leaves at turn 1.");
  }

  Opening opening(Seating seating) {
    if (start.isGiven() && firstOut.isGiven()) {
      throw Failure.refusal("--start and --first-out exclude each other");
    }
    if (firstOut.isGiven()) {
      return Opening.firstOut(seating.seat(firstOut));
    }
    return start.isGiven() ? Opening.startAt(seating.seat(start)) : Opening.STANDARD;
  }
}
