package dev.countout.cli;

import static dev.countout.cli.CycleOptions.addIf;
import static java.math.BigInteger.ONE;

import dev.countout.cli.input.Token;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose a {@link View} of an order. */
final class ViewOptions {
  @Option(names = "--head", paramLabel = "M", description = "Print the first M to leave.")
  String head;

  @Option(names = "--tail", paramLabel = "M", description = "Print the last M to leave.")
  String tail;

  @Option(names = "--survivor", description = "Print who leaves last.")
  boolean survivor;

  @Option(names = "--at", paramLabel = "TURN", description = "Print who leaves at TURN.")
  String at;

  @Option(names = "--when", paramLabel = "SEAT", description = "Print when SEAT leaves.")
  String when;

  @Option(names = "--turns", description = "Print each seat's turn.")
  boolean turns;

  @Mixin final CycleOptions cycleOptions = new CycleOptions();

  /** Returns the heap that the view will need for each seat, besides the solver's. */
  double bytesPerSeat() {
    return turns || cycleOptions.cycles || cycleOptions.period ? View.Derived.BYTES_PER_SEAT : 0;
  }

  View view(Seating seating) {
    List<String> asked = new ArrayList<>();
    addIf(head != null, "--head", asked);
    addIf(tail != null, "--tail", asked);
    addIf(survivor, "--survivor", asked);
    addIf(at != null, "--at", asked);
    addIf(when != null, "--when", asked);
    addIf(turns, "--turns", asked);
    Optional<View.Derived> derived = cycleOptions.view(asked);
    if (derived.isPresent()) {
      return derived.get();
    }
    BigInteger size = seating.size();
    return switch (asked.isEmpty() ? "" : asked.get(0)) {
      case "--head" -> new View.Stretch(ONE, length("--head", head, size));
      case "--tail" -> new View.Stretch(size.subtract(length("--tail", tail, size)).add(ONE), size);
      case "--survivor" -> new View.SeatAt(size);
      case "--at" -> new View.SeatAt(Token.ofArgument("--at", at).asTurn(size));
      case "--when" -> new View.TurnOf(seating.seat("--when", when));
      case "--turns" -> View.Derived.TURNS;
      default -> new View.Whole();
    };
  }

  private static BigInteger length(String option, String value, BigInteger size) {
    return Token.ofArgument(option, value).asCount("M").min(size);
  }
}
