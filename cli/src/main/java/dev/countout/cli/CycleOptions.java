package dev.countout.cli;

import dev.countout.cli.shell.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The views that an order and a deck have in common. */
final class CycleOptions {
  @Option(names = "--cycles", description = "Print the cycles of the permutation: (1 3 2)(4).")
  boolean cycles;

  @Option(names = "--period", description = "Print the least common multiple of their lengths.")
  boolean period;

  /** Returns the view asked for here, given the names of any other views that were asked for. */
  Optional<View.Derived> view(List<String> otherViews) {
    List<String> asked = new ArrayList<>(otherViews);
    addIf(cycles, "--cycles", asked);
    addIf(period, "--period", asked);
    if (asked.size() > 1) {
      throw Failure.refusal("one view at a time, not " + String.join(" and ", asked));
    }
    if (!cycles && !period) {
      return Optional.empty();
    }
    return Optional.of(cycles ? View.Derived.CYCLES : View.Derived.PERIOD);
  }

  static void addIf(boolean given, String name, List<String> asked) {
    if (given) {
      asked.add(name);
    }
  }
}
