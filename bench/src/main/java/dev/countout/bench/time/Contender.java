package dev.countout.bench.time;

import dev.countout.cli.command.Implementation;
import dev.countout.core.Solvers;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The solvers, and what a Java programmer would otherwise use. */
public enum Contender {
  FAST,
  NAIVE,
  TEXTBOOK,
  FENWICK,
  TREELIST;

  /** Returns the solvers of the {@link Implementation} of this name, or none for a baseline. */
  Optional<Solvers> solvers() {
    return Stream.of(Implementation.values())
        .filter(own -> own.name().equals(name()))
        .findAny()
        .map(Implementation::solvers);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
