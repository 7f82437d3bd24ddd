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
                + (hasSignedCounts() ? " in the direction of the first count," : "")
            : "Counting starts at " + names.inSentence("seat", seat);
    return "%s and goes %s, skipping anyone who has left%s. Each turn you count to %s, the person you reach leaves, and the next count starts at the next person%s, until only the survivor is left."
        .formatted(
            opening,
            firstDirection(),
            reversal(),
            count(),
            hasNegativeK() || hasSignedCounts() || game.reverseEvery().isPresent()
                ? " in the direction of that count"
                : "");
  }

  private boolean hasNegativeK() {
    return game.steps().constant().orElse(1) < 0;
  }

  /** Returns whether the counts vary, and one of them may be negative. */
  private boolean hasSignedCounts() {
    String steps = game.steps().toString();
    return game.steps().constant().isEmpty()
        && (steps.contains("-") || (steps.endsWith("...") && difference(steps).signum() < 0));
  }

  private String firstDirection() {
    boolean reversedAtOnce = opensWithFirstOut() && game.reverseEvery().orElse(0) == 1;
    return hasSignedCounts()
        ? "%s for a positive count and %s for a negative one"
            .formatted(direction(!reversedAtOnce), direction(reversedAtOnce))
        : direction(hasNegativeK() == reversedAtOnce);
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

  private static BigInteger difference(String progression) {
    String[] terms = progression.split(",", -1);
    return new BigInteger(terms[1]).subtract(new BigInteger(terms[0]));
  }

  private static String progression(String steps) {
    String[] terms = steps.split(",", -1);
    BigInteger difference = difference(steps);
    return "the next number (%s, then %s, and %s %s each time)"
        .formatted(terms[0], terms[1], difference.abs(), difference.signum() > 0 ? "more" : "less")
        .replace('-', '−');
  }

  private static String repeatedList(String steps) {
    return "the next number of a repeating list (%s)"
        .formatted(steps.replace(",", ", ").replace('-', '−'));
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
