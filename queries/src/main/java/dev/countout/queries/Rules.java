package dev.countout.queries;

import static java.util.stream.Collectors.joining;

import dev.countout.core.Josephus;
import dev.countout.core.Opening;
import dev.countout.core.Steps;
import dev.countout.queries.io.BadInput;
import java.math.BigInteger;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** Reads the rules of a Josephus game from its options, and writes them back as options. */
public final class Rules {

  private Rules() {}

  /** Returns the game with these seats and steps, and with the other rules that the values give. */
  public static Josephus game(QueryValues values, Seating seating, Steps steps) {
    try {
      Josephus game = Josephus.of(seating.size(), steps, opening(values, seating));
      return values.has(QueryOptions.REVERSE_EVERY)
          ? game.reversingEvery(
              values.number(QueryOptions.REVERSE_EVERY).within("M", 1, Long.MAX_VALUE))
          : game;
    } catch (IllegalArgumentException illegalGame) {
      throw new BadInput(illegalGame.getMessage());
    }
  }

  static Opening opening(QueryValues values, Seating seating) {
    if (values.has(QueryOptions.FIRST_OUT)) {
      return Opening.firstOut(values.seat(QueryOptions.FIRST_OUT, seating));
    }
    return values.has(QueryOptions.START)
        ? Opening.startAt(values.seat(QueryOptions.START, seating))
        : Opening.STANDARD;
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

  /** Returns numbers as the operands of a command line, with a space before each. */
  static String operands(IntStream numbers) {
    return numbers.mapToObj(number -> " " + number).collect(joining());
  }
}
