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
 * An implementation that can be timed. FAST, THREADS (the fast solvers on all cores) and NAIVE are
 * Countout's solvers. TEXTBOOK to LIST are {@link Baseline}s, which a Java programmer might use
 * instead. SMALL to FAR are the fast solvers, each forced to use one strategy.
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
  GROUPS,
  PIPELINE,
  SHORT,
  LONG,
  FAR;

  /** The contenders that are timed when {@code --contenders} is not given. */
  static final Set<Contender> DEFAULTS = Collections.unmodifiableSet(EnumSet.range(FAST, LIST));

  /** Returns FAST, followed by every contender that forces one strategy of the fast solvers. */
  public static List<Contender> fastVariants() {
    return Stream.concat(Stream.of(FAST), EnumSet.range(SMALL, FAR).stream()).toList();
  }

  /**
   * Returns this contender's solvers, or an empty result if the contender is a {@link Baseline}.
   */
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
