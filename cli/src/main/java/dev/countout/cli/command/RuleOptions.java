package dev.countout.cli.command;

import dev.countout.cli.shell.Failure;
import dev.countout.cli.text.Token;
import dev.countout.core.Josephus;
import dev.countout.core.Steps;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;

/** The options that choose the rules of a Josephus game. */
final class RuleOptions {
  private static final String NAMED = "primes, squares or cubes";

  private final OpeningOptions openings;
  private final Flag steps;
  private final Flag reverseEvery;

  RuleOptions(List<Flag> flags) {
    openings = new OpeningOptions(flags);
    steps =
        new Flag(
            flags,
            "--steps",
            "STEPS",
            "In place of K: counts to repeat (2,-3), a progression (2,3,...), or "
                + NAMED
                + ". Negative is anticlockwise.");
    reverseEvery = new Flag(flags, "--reverse-every", "M", "Turn round every M removals.");
  }

  /** Returns whether the steps are given, so that there is no K. */
  boolean hasSteps() {
    return steps.isGiven();
  }

  /** Returns the game of these seats. {@code k} counts unless it {@link #hasSteps}. */
  Josephus game(Seating seating, long k) {
    try {
      Josephus game =
          Josephus.of(
              seating.size(), hasSteps() ? steps() : Steps.of(k), openings.opening(seating));
      return reverseEvery.isGiven()
          ? game.reversingEvery(reverseEvery.token().within("M", 1, Long.MAX_VALUE))
          : game;
    } catch (IllegalArgumentException noSuchGame) {
      throw Failure.refusal(noSuchGame.getMessage());
    }
  }

  private Steps steps() {
    String written = steps.value().replace("…", "...").strip();
    return switch (written.toLowerCase(Locale.ROOT)) {
      case "primes" -> Steps.primes();
      case "squares" -> Steps.squares();
      case "cubes" -> Steps.cubes();
      default -> written.endsWith("...") ? progression(written) : Steps.of(counts(written));
    };
  }

  private static Steps progression(String written) {
    String listed = written.substring(0, written.length() - "...".length()).strip();
    long[] counts =
        counts(listed.endsWith(",") ? listed.substring(0, listed.length() - 1) : listed);
    boolean even = counts.length >= 2;
    for (int i = 2; i < counts.length; i++) {
      BigInteger neighbours = BigInteger.valueOf(counts[i]).add(BigInteger.valueOf(counts[i - 2]));
      even &= neighbours.equals(BigInteger.valueOf(counts[i - 1]).shiftLeft(1));
    }
    if (!even) {
      throw Token.ofWord("--steps", written)
          .unexpected("two or more counts with one difference before the dots, or " + NAMED);
    }
    return Steps.progression(counts[0], counts[1]);
  }

  private static long[] counts(String listed) {
    String[] written = listed.split(",", -1);
    long[] counts = new long[written.length];
    for (int i = 0; i < counts.length; i++) {
      Token count = Token.ofArgument("--steps, entry " + (i + 1), written[i]);
      if (counts.length == 1 && !Token.isNumber(listed)) {
        throw count.unexpected("counts with commas between them, or " + NAMED);
      }
      counts[i] = count.within("a step", -Long.MAX_VALUE, Long.MAX_VALUE);
      if (counts[i] == 0) {
        throw count.unexpected("a step other than 0");
      }
    }
    return counts;
  }
}
