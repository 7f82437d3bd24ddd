package dev.countout.cli.query;

import dev.countout.cli.shell.Failure;
import dev.countout.cli.text.Token;
import dev.countout.core.Josephus;
import dev.countout.core.Opening;
import dev.countout.core.Steps;
import java.math.BigInteger;
import java.util.Locale;
import java.util.OptionalLong;

/** Reads the rules of a Josephus game from its options, and writes them back as options. */
public final class Rules {
  private static final String NAMED_STEPS = "primes, squares or cubes";
  private static final String DOTS = "...";

  private Rules() {}

  /** Returns the game with these seats and steps, and with the other rules that the words give. */
  public static Josephus game(QueryWords words, Seating seating, Steps steps) {
    try {
      Josephus game = Josephus.of(seating.size(), steps, opening(words, seating));
      return words.has(QueryOptions.REVERSE_EVERY)
          ? game.reversingEvery(
              words.number(QueryOptions.REVERSE_EVERY).within("M", 1, Long.MAX_VALUE))
          : game;
    } catch (IllegalArgumentException illegalGame) {
      throw Failure.badInput(illegalGame.getMessage());
    }
  }

  static Opening opening(QueryWords words, Seating seating) {
    if (words.has(QueryOptions.FIRST_OUT)) {
      return Opening.firstOut(seating.seat(words, QueryOptions.FIRST_OUT));
    }
    return words.has(QueryOptions.START)
        ? Opening.startAt(seating.seat(words, QueryOptions.START))
        : Opening.STANDARD;
  }

  /** Parses the value of {@code --steps}. */
  public static Steps parseSteps(String value) {
    String text = value.replace("…", DOTS).strip();
    try {
      return switch (text.toLowerCase(Locale.ROOT)) {
        case "primes" -> Steps.primes();
        case "squares" -> Steps.squares();
        case "cubes" -> Steps.cubes();
        default -> text.endsWith(DOTS) ? parseProgression(text) : Steps.of(parseCounts(text));
      };
    } catch (IllegalArgumentException illegalSteps) {
      throw Failure.badInput(illegalSteps.getMessage());
    }
  }

  private static Steps parseProgression(String text) {
    String listed = text.substring(0, text.length() - DOTS.length()).strip();
    long[] counts =
        parseCounts(listed.endsWith(",") ? listed.substring(0, listed.length() - 1) : listed);
    boolean evenlySpaced = counts.length >= 2;
    for (int i = 2; i < counts.length; i++) {
      BigInteger sumOfNeighbours =
          BigInteger.valueOf(counts[i]).add(BigInteger.valueOf(counts[i - 2]));
      evenlySpaced &= sumOfNeighbours.equals(BigInteger.valueOf(counts[i - 1]).shiftLeft(1));
    }
    if (!evenlySpaced) {
      throw Failure.unexpected(
          "--steps", text, "two or more evenly spaced counts before the dots, or " + NAMED_STEPS);
    }
    return Steps.progression(counts[0], counts[1]);
  }

  private static long[] parseCounts(String text) {
    String[] entries = text.split(",", -1);
    long[] counts = new long[entries.length];
    for (int i = 0; i < counts.length; i++) {
      Token count = Token.ofArgument("--steps, entry " + (i + 1), entries[i]);
      if (counts.length == 1 && !Token.isNumber(text)) {
        throw count.unexpected("counts with commas between them, or " + NAMED_STEPS);
      }
      counts[i] = count.within("a step", -Long.MAX_VALUE, Long.MAX_VALUE);
      if (counts[i] == 0) {
        throw count.unexpected("a step other than 0");
      }
    }
    return counts;
  }

  /**
   * Returns the command-line arguments for a game's K and rules. The text begins with a space, so
   * that it can be appended after N.
   */
  static String arguments(Josephus game) {
    String steps = game.steps().toString();
    OptionalLong reverseEvery = game.reverseEvery();
    return ((steps.matches("\\d+") ? " " : " --steps ") + steps)
        + arguments(game.opening())
        + (reverseEvery.isPresent() ? " --reverse-every " + reverseEvery.getAsLong() : "");
  }

  /**
   * Returns the option for an opening, with a space in front. Returns an empty string for the
   * standard opening.
   */
  static String arguments(Opening opening) {
    if (opening.isFirstOut()) {
      return " --first-out " + opening.seat();
    }
    return opening.seat().equals(BigInteger.ONE) ? "" : " --start " + opening.seat();
  }
}
