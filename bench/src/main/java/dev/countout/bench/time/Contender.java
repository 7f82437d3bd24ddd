package dev.countout.bench.time;

import java.util.Locale;

/** The solvers, and what a Java programmer would otherwise use. */
public enum Contender {
  FAST,
  NAIVE,
  TEXTBOOK,
  FENWICK,
  TREELIST;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
