package dev.countout.cli.command;

import dev.countout.cli.output.View;
import dev.countout.cli.shell.Failure;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The options that choose a {@link View}. */
final class ViewOptions {
  private final List<Flag> all = new ArrayList<>();
  private final Flag head = new Flag(all, "--head", "M", "Print the first M to leave.");
  private final Flag tail = new Flag(all, "--tail", "M", "Print the last M to leave.");
  private final Flag survivor = new Flag(all, "--survivor", null, "Print who leaves last.");
  private final Flag at = new Flag(all, "--at", "TURN", "Print who leaves at TURN.");
  private final Flag when = new Flag(all, "--when", "SEAT", "Print when SEAT leaves.");
  private final Flag turns = new Flag(all, "--turns", null, "Print each seat's turn.");
  private final Flag cycles =
      new Flag(all, "--cycles", null, "Print the cycles of the permutation: (1 3 2)(4).");
  private final Flag period =
      new Flag(all, "--period", null, "Print the least common multiple of their lengths.");

  /** Returns the flags for an order. */
  List<Flag> ofOrder() {
    return all;
  }

  /** Returns the flags for a deck. */
  List<Flag> ofDeck() {
    return List.of(cycles, period);
  }

  /** Returns the flags for a table, whose views are single numbers. */
  List<Flag> ofTable() {
    return List.of(survivor, at, when, period);
  }

  /** Returns whether a table is one of survivors. */
  boolean isSurvivor() {
    return !at.isGiven() && !when.isGiven() && !period.isGiven();
  }

  /** Returns the view of a table's row. */
  View.Single single(Seating seating) {
    View view = view(seating);
    if (view instanceof View.Single single) {
      return single;
    }
    return period.isGiven() ? new View.Period() : new View.SeatAt(seating.size());
  }

  /** Returns the heap that the view will need for each seat, besides the solver's. */
  double bytesPerSeat() {
    return derived().isPresent() ? derived().get().bytesPerSeat() : 0;
  }

  /** Returns the view asked for, if it is one that holds the whole permutation. */
  Optional<View.Derived> derived() {
    List<String> asked = new ArrayList<>();
    for (Flag flag : all) {
      if (flag.isGiven()) {
        asked.add(flag.name);
      }
    }
    if (asked.size() > 1) {
      throw Failure.refusal("one view at a time, not " + String.join(" and ", asked));
    }
    if (cycles.isGiven() || period.isGiven()) {
      return Optional.of(cycles.isGiven() ? View.Derived.CYCLES : View.Derived.PERIOD);
    }
    return turns.isGiven() ? Optional.of(View.Derived.TURNS) : Optional.empty();
  }

  View view(Seating seating) {
    BigInteger size = seating.size();
    Optional<View.Derived> derived = derived();
    if (derived.isPresent()) {
      return derived.get();
    } else if (head.isGiven()) {
      return View.Stretch.head(head.token().asCount("M"), size);
    } else if (tail.isGiven()) {
      return View.Stretch.tail(tail.token().asCount("M"), size);
    } else if (survivor.isGiven() || at.isGiven()) {
      return new View.SeatAt(at.isGiven() ? at.token().asTurn(size) : size);
    }
    return when.isGiven() ? new View.TurnOf(seating.seat(when)) : new View.Whole();
  }
}
