package dev.countout.bench.time;

import dev.countout.cli.command.Implementation;
import dev.countout.core.Solvers;
import dev.countout.fast.Forced;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The solvers, what a Java programmer would otherwise use, and each strategy of the fast solvers.
 */
public enum Contender {
  FAST,
  THREADS,
  NAIVE,
  TEXTBOOK,
  FENWICK,
  TREELIST,
  LIST,
  SMALL,
  WORDS,
  ARRAY,
  ROOTS,
  LEVELS,
  BLOCKS,
  PIPELINE,
  SHORT,
  LONG,
  FAR;

  /** Those that are timed unless others are asked for. */
  static final Set<Contender> USUAL = Collections.unmodifiableSet(EnumSet.range(FAST, LIST));

  /** Returns the fast solvers as they come, and with each strategy forced. */
  public static List<Contender> ways() {
    return Stream.concat(Stream.of(FAST), EnumSet.range(SMALL, FAR).stream()).toList();
  }

  /** Returns its solvers, or none if it is a {@link Baseline}. */
  public Optional<Solvers> solvers() {
    return switch (this) {
      case FAST -> Optional.of(Implementation.FAST.solvers(1));
      case THREADS ->
          Optional.of(Implementation.FAST.solvers(Runtime.getRuntime().availableProcessors()));
      case NAIVE -> Optional.of(Implementation.NAIVE.solvers(1));
      default -> Forced.named(toString());
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
