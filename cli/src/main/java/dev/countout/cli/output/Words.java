package dev.countout.cli.output;

import static java.util.stream.Collectors.joining;

import dev.countout.core.Opening;
import java.math.BigInteger;
import java.util.stream.IntStream;

/** Pieces of the command lines that queries give. Each begins with a space, or is empty. */
final class Words {
  private Words() {}

  static String of(Opening opening) {
    if (opening.isFirstOut()) {
      return " --first-out " + opening.seat();
    }
    return opening.seat().equals(BigInteger.ONE) ? "" : " --start " + opening.seat();
  }

  static String of(IntStream numbers) {
    return numbers.mapToObj(number -> " " + number).collect(joining());
  }
}
