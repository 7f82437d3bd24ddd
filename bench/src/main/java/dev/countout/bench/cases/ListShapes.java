package dev.countout.bench.cases;

import dev.countout.cli.form.Listing;
import dev.countout.cli.form.Values;
import dev.countout.core.Deck;
import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the lists of cases. Numbers are drawn again each time that they are read. */
public final class ListShapes {
  private static final int SHORT_HOP = 8;
  private static final int LETTERS = 26;

  /** One way to give a line of fields its list. */
  interface Draw {
    Values onto(Values line, Dice dice);
  }

  /** Draws one number of a list whose magnitudes are capped at {@code most}. */
  private interface Item {
    int draw(int most, Dice dice);
  }

  private ListShapes() {}

  /** Returns the shapes of a list by their names, with {@code random} first. */
  static Map<String, Draw> draws(Listing listing) {
    Map<String, Draw> draws = new LinkedHashMap<>();
    if (listing.kind() == Listing.Kind.CARDS) {
      draws.put(
          "random", (line, dice) -> Decks.of(line, Decks.anyK(line, dice), Decks.anyK(line, dice)));
      draws.put("equal", (line, dice) -> Decks.twice(line, Decks.anyK(line, dice)));
      draws.put("smallest", (line, dice) -> Decks.twice(line, 1));
      draws.put("largest", (line, dice) -> Decks.twice(line, Integer.SIZE));
      return draws;
    }
    boolean signed = listing.kind() == Listing.Kind.NOTES;
    ToIntFunction<Dice> sign = dice -> signed ? dice.sign() : 1;
    draws.put("random", each((most, d) -> sign.applyAsInt(d) * d.between(1, most)));
    if (signed) {
      draws.put("left", each((most, d) -> -d.between(1, most)));
      draws.put("right", each((most, d) -> d.between(1, most)));
    }
    if (listing.kind() != Listing.Kind.NONE) {
      draws.put("ones", each((most, d) -> sign.applyAsInt(d)));
      draws.put(
          "short", each((most, d) -> sign.applyAsInt(d) * d.between(1, Math.min(most, SHORT_HOP))));
      draws.put("extremes", each((most, d) -> sign.applyAsInt(d) * most));
      draws.put("repeated", (line, dice) -> repeated(line, sign.applyAsInt(dice), dice));
    }
    return draws;
  }

  private static Draw each(Item number) {
    return (line, dice) -> {
      int most = most(line);
      return named(drawn(line, dice, d -> number.draw(most, d)), dice);
    };
  }

  private static Values repeated(Values line, int sign, Dice dice) {
    List<Integer> two = List.of(dice.between(1, most(line)), sign * dice.between(1, most(line)));
    return named(drawn(line, dice, d -> d.pick(two)), dice);
  }

  /** Returns the cap on the magnitude of a case's numbers. */
  static int most(Values line) {
    return (int) line.form().listing().orElseThrow().item().most(line.size());
  }

  /** Returns a line with a list of numbers that are each drawn in this way. */
  public static Values drawn(Values line, Dice dice, ToIntFunction<Dice> number) {
    long seed = dice.seed();
    return line.withList(
        () -> {
          Dice replay = new Dice(seed);
          return IntStream.range(0, line.length()).map(i -> number.applyAsInt(replay));
        });
  }

  /**
   * Gives a case distinct names if it needs them: the shortest, or with dice any that are legal.
   */
  static Values named(Values values, Dice dice) {
    int letters = values.form().listing().orElseThrow().letters();
    int padding =
        letters == 0 || dice == null ? 1 : dice.oneIn(2) ? letters : dice.between(1, letters);
    return values.withNames(
        new AbstractList<>() {
          @Override
          public String get(int index) {
            StringBuilder name = new StringBuilder().append((char) ('A' + index % LETTERS));
            for (int rest = index / LETTERS; rest > 0 || name.length() < padding; rest /= LETTERS) {
              name.append((char) ('a' + rest % LETTERS));
            }
            return name.toString();
          }

          @Override
          public int size() {
            return letters == 0 ? 0 : values.length();
          }
        });
  }

  /** Returns a short line with every deck, or every small choice of its first two numbers. */
  static Stream<Values> tiny(Values line) {
    Listing.Kind kind = line.form().listing().map(Listing::kind).orElse(null);
    if (kind == null || kind == Listing.Kind.NONE) {
      return Stream.of(kind == null ? line : named(line, null));
    }
    if (kind == Listing.Kind.CARDS) {
      int ks = Deck.largestK(line.length());
      return IntStream.range(0, ks * ks).mapToObj(i -> Decks.of(line, i / ks + 1, i % ks + 1));
    }
    int[] small =
        IntStream.rangeClosed(1, (int) line.size())
            .flatMap(v -> kind == Listing.Kind.NOTES ? IntStream.of(v, -v) : IntStream.of(v))
            .toArray();
    int choices = small.length * (line.length() > 1 ? small.length : 1);
    return IntStream.range(0, choices)
        .mapToObj(
            c ->
                of(
                    line,
                    i -> i == 0 ? small[c % small.length] : i == 1 ? small[c / small.length] : 1))
        .map(values -> named(values, null));
  }

  /** Returns a line with the number at each index, clamped to what the judge allows. */
  static Values of(Values line, IntUnaryOperator number) {
    int most = most(line);
    return line.withList(
        () ->
            IntStream.range(0, line.length())
                .map(number)
                .map(v -> Math.max(-most, Math.min(most, v))));
  }
}
