package dev.countout.core;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;

/** The steps of a {@link Josephus} game: the rule that gives each turn its signed count. */
public final class Steps {
  final long[] cycle;

  Steps(long... cycle) {
    this.cycle = cycle;
  }

  /** Returns the steps with commas between them, such as {@code 2,-3}. */
  @Override
  public String toString() {
    return Arrays.stream(cycle).mapToObj(Long::toString).collect(joining(","));
  }
}
