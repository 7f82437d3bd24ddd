package dev.countout.cli;

import dev.countout.cli.shell.Failure;
import dev.countout.core.Opening;
import picocli.CommandLine.Option;

/** The options that choose the {@link Opening} of a Josephus game. */
final class OpeningOptions {
  @Option(names = "--start", paramLabel = "SEAT", description = "Count SEAT first.")
  String start;

  @Option(names = "--first-out", paramLabel = "SEAT", description = "SEAT leaves at turn 1.")
  String firstOut;

  Opening opening(Seating seating) {
    if (start != null && firstOut != null) {
      throw Failure.refusal("--start and --first-out exclude each other");
    }
    if (firstOut != null) {
      return Opening.firstOut(seating.seat("--first-out", firstOut));
    }
    return start != null ? Opening.startAt(seating.seat("--start", start)) : Opening.STANDARD;
  }
}
