package dev.countout.queries;

import static java.util.stream.Collectors.joining;

import java.util.stream.IntStream;

/** Writes numbers as the operands of a command line. */
final class OperandText {
  private OperandText() {}

  /** Returns the numbers, with a space before each. */
  static String of(IntStream numbers) {
    return numbers.mapToObj(number -> " " + number).collect(joining());
  }
}
