package dev.countout.queries;

import dev.countout.core.Steps;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.text.Token;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The value of {@code --steps}, split into its parts but not yet read as numbers. A problem file
 * parses it once, and fills in other counts for each case.
 *
 * @param named the steps, if the value is a word such as {@code primes}
 * @param entries the text of each count
 * @param continues whether the value ends in dots, so that the counts go on with the same
 *     difference
 */
public record StepsPattern(Optional<Steps> named, List<String> entries, boolean continues) {
  private static final String NAMED_STEPS = "primes, squares or cubes";
  private static final String DOTS = "...";

  public static StepsPattern parse(String value) {
    String text = value.replace("…", DOTS).strip();
    Optional<Steps> named =
        switch (text.toLowerCase(Locale.ROOT)) {
          case "primes" -> Optional.of(Steps.primes());
          case "squares" -> Optional.of(Steps.squares());
          case "cubes" -> Optional.of(Steps.cubes());
          default -> Optional.empty();
        };
    boolean continues = text.endsWith(DOTS);
    String listed = continues ? text.replaceFirst(",?\\s*\\.\\.\\.$", "") : text;
    return new StepsPattern(
        named, named.isPresent() ? List.of() : List.of(listed.split(",", -1)), continues);
  }

  /** Returns the steps, if every entry is a plain number. */
  public Steps toSteps() {
    if (entries.size() == 1 && !Token.isNumber(entries.get(0))) {
      throw Token.ofArgument(place(0), entries.get(0))
          .unexpected("counts with commas between them, or " + NAMED_STEPS);
    }
    return withCounts(
        IntStream.range(0, entries.size())
            .mapToObj(i -> Token.ofArgument(place(i), entries.get(i)))
            .toList());
  }

  /** Returns what an error calls the count with this index. */
  public static String place(int index) {
    return "--steps, entry " + (index + 1);
  }

  /** Returns the steps that have these counts in place of the entries. */
  public Steps withCounts(List<Token> written) {
    long[] counts = written.stream().mapToLong(StepsPattern::count).toArray();
    try {
      return named.orElseGet(() -> continues ? progression(counts) : Steps.of(counts));
    } catch (IllegalArgumentException illegalSteps) {
      throw new BadInput(illegalSteps.getMessage());
    }
  }

  private static long count(Token token) {
    long count = token.within("a step", -Long.MAX_VALUE, Long.MAX_VALUE);
    if (count == 0) {
      throw token.unexpected("a step other than 0");
    }
    return count;
  }

  private Steps progression(long[] counts) {
    boolean evenlySpaced = counts.length >= 2;
    for (int i = 2; i < counts.length; i++) {
      BigInteger sumOfNeighbours =
          BigInteger.valueOf(counts[i]).add(BigInteger.valueOf(counts[i - 2]));
      evenlySpaced &= sumOfNeighbours.equals(BigInteger.valueOf(counts[i - 1]).shiftLeft(1));
    }
    if (!evenlySpaced) {
      throw BadInput.unexpected(
          "--steps",
          String.join(",", entries) + "," + DOTS,
          "two or more evenly spaced counts before the dots, or " + NAMED_STEPS);
    }
    return Steps.progression(counts[0], counts[1]);
  }
}
