package dev.countout.queries.explain;

import dev.countout.core.Josephus;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalLong;

/**
 * The wording that explains a Josephus game.
 *
 * @param game the game
 */
record JosephusWording(Josephus game) implements CircleWording {
  private static final String NEGATIVE_COUNT_HINT =
      "; for a negative number, count the opposite way";

  @Override
  public String leavesHeading() {
    return "Leaves";
  }

  @Override
  public String direction(boolean clockwise) {
    return clockwise ? "clockwise" : "anticlockwise";
  }

  @Override
  public boolean opensWithFirstOut() {
    return game.opening().isFirstOut();
  }

  @Override
  public String rule(SeatNames names) {
    int seat = game.opening().seat().intValue();
    String opening =
        opensWithFirstOut()
            ? names.inSentence("Seat", seat)
                + " leaves first, and counting then starts at the next person"
                + (hasNegativeCount() && game.steps().constant().isEmpty()
                    ? " in the direction of the first count,"
                    : "")
            : "Counting starts at " + names.inSentence("seat", seat);
    return "%s and goes %s, skipping anyone who has left%s. Each turn you count to %s, the person you reach leaves, and the next count starts at the next person%s, until only the survivor is left."
        .formatted(
            opening,
            direction(beginsClockwise()),
            reversal(),
            count(),
            hasNegativeCount() || game.reverseEvery().isPresent()
                ? " in the direction of that count"
                : "");
  }

  private boolean hasNegativeCount() {
    return game.steps().constant().orElse(1) < 0 || count().contains(NEGATIVE_COUNT_HINT);
  }

  private boolean beginsClockwise() {
    boolean reversedAtOnce = opensWithFirstOut() && game.reverseEvery().orElse(0) == 1;
    boolean negativeK = game.steps().constant().orElse(1) < 0;
    return negativeK == reversedAtOnce;
  }

  private String reversal() {
    long every = game.reverseEvery().orElse(0);
    if (every == 0) {
      return "";
    }
    if (every == 1) {
      return "; the direction changes after each count";
    }
    return "; the direction changes each time %s more people have left%s"
        .formatted(every, opensWithFirstOut() ? ", including the first" : "");
  }

  /** Returns the description of the count. It completes the phrase "you count to". */
  private String count() {
    OptionalLong constant = game.steps().constant();
    if (constant.isPresent()) {
      return "%1$s (K = %1$s)".formatted(Math.abs(constant.getAsLong()));
    }
    String steps = game.steps().toString();
    return switch (steps) {
      case "primes" -> "the next prime number (2, then 3, 5, 7, 11 and so on)";
      case "squares" -> "the next square number (1, then 4, 9, 16 and so on)";
      case "cubes" -> "the next cube (1, then 8, 27, 64 and so on)";
      default -> steps.endsWith("...") ? progression(steps) : repeatedList(steps);
    };
  }

  private static String progression(String steps) {
    String[] terms = steps.split(",", -1);
    BigInteger first = new BigInteger(terms[0]);
    BigInteger difference = new BigInteger(terms[1]).subtract(first);
    boolean mayBeNegative = first.signum() < 0 || difference.signum() < 0;
    return "the next number (%s, then %s, and %s %s each time%s)"
        .formatted(
            terms[0],
            terms[1],
            difference.abs(),
            difference.signum() > 0 ? "more" : "less",
            mayBeNegative ? NEGATIVE_COUNT_HINT : "")
        .replace('-', '−');
  }

  private static String repeatedList(String steps) {
    return "the next number of a repeating list (%s%s)"
        .formatted(
            steps.replace(",", ", ").replace('-', '−'),
            steps.contains("-") ? NEGATIVE_COUNT_HINT : "");
  }

  @Override
  public boolean isOfBalloons() {
    return false;
  }

  @Override
  public List<Integer> notes() {
    return List.of();
  }
}
