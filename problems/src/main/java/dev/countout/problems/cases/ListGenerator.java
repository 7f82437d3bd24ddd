package dev.countout.problems.cases;

import static java.util.stream.Collectors.joining;

import dev.countout.core.Deck;
import dev.countout.problems.form.Field;
import dev.countout.problems.form.Form;
import dev.countout.problems.form.Ints;
import dev.countout.problems.form.Line;
import dev.countout.problems.form.ValueSet;
import dev.countout.problems.form.Values;
import dev.countout.queries.io.BadInput;
import java.math.BigInteger;
import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Generates the list of a case, such as its notes, names or cards. The entries are not stored, but
 * computed each time they are read.
 */
public final class ListGenerator {
  private static final int SHORT_HOP = 8;
  private static final String ALPHABET = "abcdefghijklmnopqrstuvwxyz";

  // A program that may print extra text gets names such as Qbb, which no sentence holds.
  private static final String UNUSUAL_INITIALS = "QXZJVW";
  private static final String CONSONANTS = "bcdfgjklmnpqrstvwxz";
  private static final int MIN_UNUSUAL_LETTERS = 3;

  /** Adds a list of one shape to a case whose single fields, such as N and K, are already set. */
  interface Filler {
    Values fill(Values values, SeededRandom random);
  }

  /** Picks one number from the values that a column allows. */
  private interface Draw {
    long next(ValueSet allowed, SeededRandom random);
  }

  private ListGenerator() {}

  /**
   * Returns the kinds of list that can be generated for a form, keyed by shape name. The first
   * shape is {@code random}.
   */
  static Map<String, Filler> shapes(Form form) {
    Map<String, Filler> shapes = new LinkedHashMap<>();
    if (form.cardColumn().isPresent()) {
      shapes.put(
          "random",
          (values, random) ->
              Decks.of(values, Decks.anyK(values, random), Decks.anyK(values, random)));
      shapes.put("equal", (values, random) -> Decks.twice(values, Decks.anyK(values, random)));
      shapes.put("smallest", (values, random) -> Decks.twice(values, 1));
      shapes.put("largest", (values, random) -> Decks.twice(values, Integer.SIZE));
      return shapes;
    }
    shapes.put("random", drawing((allowed, random) -> random.memberOf(allowed)));
    List<Field> columns = numberColumns(form);
    if (columns.isEmpty()) {
      return shapes;
    }
    ValueSet widest = form.limits().allowed(columns.get(0), form.sizes().max());
    boolean signed = widest.min() < 0;
    if (signed) {
      shapes.put("left", drawingBetween(Integer.MIN_VALUE, -1));
      shapes.put("right", drawingBetween(1, Integer.MAX_VALUE));
    }
    if (widest.contains(0)) {
      shapes.put("zeros", drawing((allowed, random) -> allowed.nearest(0)));
    }
    shapes.put("ones", drawing((allowed, random) -> allowed.nearest(signed ? random.sign() : 1)));
    shapes.put("short", drawingBetween(-SHORT_HOP, SHORT_HOP));
    shapes.put(
        "extremes",
        drawing((allowed, random) -> signed && random.oneIn(2) ? allowed.min() : allowed.max()));
    shapes.put("repeated", ListGenerator::twoValuesRepeated);
    return shapes;
  }

  private static Filler drawing(Draw draw) {
    return (values, random) ->
        withColumns(
            values, random, allowed -> columnRandom -> (int) draw.next(allowed, columnRandom));
  }

  /**
   * Returns a filler that picks random allowed numbers from {@code min} to {@code max}. If no
   * number in that range is allowed, the filler uses the allowed number nearest to 0.
   */
  private static Filler drawingBetween(int min, int max) {
    return (values, random) ->
        withColumns(
            values,
            random,
            allowed -> {
              ValueSet within = allowed.and(ValueSet.between(min, max));
              return columnRandom ->
                  (int) (within.isEmpty() ? allowed.nearest(0) : columnRandom.memberOf(within));
            });
  }

  private static Values twoValuesRepeated(Values values, SeededRandom random) {
    return withColumns(
        values,
        random,
        allowed -> {
          List<Integer> two =
              List.of((int) random.memberOf(allowed), (int) random.memberOf(allowed));
          return columnRandom -> columnRandom.pick(two);
        });
  }

  /**
   * Returns the case with every column of its list filled. {@code drawFor} takes the numbers that a
   * column allows, and returns the function that picks each entry of that column.
   */
  private static Values withColumns(
      Values values, SeededRandom random, Function<ValueSet, ToIntFunction<SeededRandom>> drawFor) {
    checkLength(values);
    Values filled =
        withNames(values, allowed -> random.oneIn(2) ? allowed.max() : random.memberOf(allowed));
    for (Field column : numberColumns(values.form())) {
      filled = filled.withNumbers(column, drawn(random, drawFor.apply(allowed(values, column))));
    }
    return filled;
  }

  /**
   * Returns a column whose entries are picked by {@code draw}. Every pass over the column gives the
   * same entries. They are not checked against the problem's limits.
   */
  public static Ints drawn(SeededRandom random, ToIntFunction<SeededRandom> draw) {
    long seed = random.seed();
    return () -> {
      SeededRandom replay = new SeededRandom(seed);
      return () -> draw.applyAsInt(replay);
    };
  }

  /** Throws an error if the case's fields make the length of its list negative or too large. */
  static void checkLength(Values values) {
    Optional<Line> list = values.form().list();
    BigInteger length =
        list.isEmpty() ? BigInteger.ZERO : list.get().length().orElseThrow().evaluate(values);
    if (length.signum() < 0 || length.doubleValue() > CaseGenerator.MAX_LIST_LENGTH) {
      String numbers =
          values.form().fields().stream()
              .map(field -> field.name() + " = " + values.get(field))
              .collect(joining(", "));
      throw new BadInput(
          ("the problem's limits allow " + numbers + ", which gives a list of length " + length)
              + ("; a generated list must have 0 to "
                  + CaseGenerator.MAX_LIST_LENGTH
                  + " entries, so tighten the limits"));
    }
  }

  /** Returns the case with its name columns set to the shortest legal names. */
  static Values withShortNames(Values values) {
    return withNames(values, ValueSet::min);
  }

  private static Values withNames(Values values, ToLongFunction<ValueSet> chooseLength) {
    Values named = values;
    for (Field column : values.form().columns()) {
      if (column.kind() == Field.Kind.NAME) {
        ValueSet lengths = allowed(values, column);
        named =
            named.withNames(
                column,
                values.form().allowsExtraText()
                    ? names(
                        UNUSUAL_INITIALS,
                        CONSONANTS,
                        values.listLength(),
                        Math.max(MIN_UNUSUAL_LETTERS, (int) chooseLength.applyAsLong(lengths)),
                        lengths)
                    : names(
                        ALPHABET.toUpperCase(Locale.ROOT),
                        ALPHABET,
                        values.listLength(),
                        (int) chooseLength.applyAsLong(lengths),
                        lengths));
      }
    }
    return named;
  }

  /** Returns names such as A, B, ..., Z, Ab, Bb. They all differ, if the allowed lengths permit. */
  private static List<String> names(
      String initials, String letters, int count, int minLetters, ValueSet lengths) {
    return new AbstractList<>() {
      @Override
      public String get(int index) {
        StringBuilder name = new StringBuilder().append(initials.charAt(index % initials.length()));
        for (int rest = index / initials.length();
            name.length() < lengths.max()
                && (rest > 0 || name.length() < minLetters || !lengths.contains(name.length()));
            rest /= letters.length()) {
          name.append(letters.charAt(rest % letters.length()));
        }
        return name.toString();
      }

      @Override
      public int size() {
        return count;
      }
    };
  }

  /**
   * Returns copies of a small case with different lists. For a card problem there is one copy for
   * each pair of shuffles. Otherwise the first two entries take every combination of small values.
   */
  static Stream<Values> withTinyLists(Values values) {
    checkLength(values);
    if (values.form().cardColumn().isPresent()) {
      int ks = Deck.largestK(values.listLength());
      return IntStream.range(0, ks * ks).mapToObj(i -> Decks.of(values, i / ks + 1, i % ks + 1));
    }
    Values plain = withShortNames(values);
    List<Field> columns = numberColumns(values.form());
    for (Field column : columns) {
      plain = withNearest(plain, column, index -> 1);
    }
    return columns.isEmpty() ? Stream.of(plain) : varyingFirstTwo(plain, columns.get(0));
  }

  private static Stream<Values> varyingFirstTwo(Values values, Field column) {
    ValueSet allowed = allowed(values, column);
    int[] small =
        IntStream.rangeClosed(0, (int) Math.max(1, Math.min(values.size(), SHORT_HOP)))
            .flatMap(magnitude -> IntStream.of(magnitude, -magnitude))
            .map(number -> (int) allowed.nearest(number))
            .distinct()
            .toArray();
    int choices = small.length * (values.listLength() > 1 ? small.length : 1);
    return IntStream.range(0, choices)
        .mapToObj(
            choice ->
                withNearest(
                    values,
                    column,
                    index ->
                        index == 0
                            ? small[choice % small.length]
                            : index == 1 ? small[choice / small.length] : 1));
  }

  /**
   * Returns the case with each entry of a column set to the legal number that is nearest to {@code
   * wanted(index)}.
   */
  static Values withNearest(Values values, Field column, IntUnaryOperator wanted) {
    ValueSet allowed = allowed(values, column);
    return values.withNumbers(
        column, Ints.of(index -> (int) allowed.nearest(wanted.applyAsInt(index))));
  }

  static ValueSet allowed(Values values, Field column) {
    return values.form().limits().allowed(column, values.size()).and(ValueSet.INTS);
  }

  static List<Field> numberColumns(Form form) {
    return form.columns().stream().filter(column -> column.kind() == Field.Kind.NUMBER).toList();
  }
}
