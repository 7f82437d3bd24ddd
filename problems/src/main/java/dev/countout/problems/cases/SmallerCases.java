package dev.countout.problems.cases;

import dev.countout.core.ShufflePair;
import dev.countout.problems.form.Field;
import dev.countout.problems.form.Form;
import dev.countout.problems.form.ValueSet;
import dev.countout.problems.form.Values;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Generates the candidates that {@link Shrinker} tries: legal cases that are similar to a given
 * case, but smaller or simpler.
 */
final class SmallerCases {
  /** When a list of at most this length loses one entry, every choice of that entry is tried. */
  private static final int SHORT_LIST = 10;

  /** How many of the values nearest to zero are tried one by one, before a binary search. */
  private static final int SIMPLEST_VALUES = 6;

  private SmallerCases() {}

  /**
   * Returns copies of a case with the smaller legal size {@code n}. The first copies keep the
   * values of the other fields, and the later copies scale those values in proportion to the size.
   */
  static Stream<Values> resized(Values values, long n) {
    double scale = (double) n / (double) values.size();
    return Stream.of(1.0, scale)
        .flatMap(factor -> withFittedList(values, withSize(values, n, factor)));
  }

  private static Values withSize(Values values, long n, double factor) {
    Form form = values.form();
    Values resized = values.with(form.size(), n);
    for (Field field : CaseGenerator.fieldsBesidesSize(form)) {
      long wanted = factor == 1 ? values.get(field) : (long) ((double) values.get(field) * factor);
      resized = resized.with(field, form.limits().allowed(field, n).nearest(wanted));
    }
    return resized;
  }

  /**
   * Returns copies of {@code changed} that have the list of {@code old}, adjusted to the new length
   * and limits. A list is shortened by removing its last entries or its first entries. A short list
   * may also lose any single entry.
   */
  private static Stream<Values> withFittedList(Values old, Values changed) {
    ListGenerator.checkLength(changed);
    if (old.form().cardColumn().isPresent()) {
      return Decks.pair(old).stream().map(pair -> Decks.of(changed, pair.first(), pair.second()));
    }
    int length = changed.listLength();
    int dropped = old.listLength() - length;
    IntStream cuts =
        dropped == 1 && length < SHORT_LIST
            ? IntStream.iterate(length, cut -> cut >= 0, cut -> cut - 1)
            : dropped > 0 ? IntStream.of(length, 0) : IntStream.of(length);
    return cuts.mapToObj(
        cut -> withEntries(old, changed, index -> index < cut ? index : index + dropped));
  }

  /**
   * Returns {@code changed} with its list copied from {@code old}. {@code oldIndex} maps each index
   * in the new list to an index in the old list.
   */
  private static Values withEntries(Values old, Values changed, IntUnaryOperator oldIndex) {
    Values result = withFittedNames(old, changed);
    for (Field column : ListGenerator.numberColumns(old.form())) {
      int[] numbers = old.stream(column).toArray();
      result =
          ListGenerator.withNearest(
              result,
              column,
              index ->
                  oldIndex.applyAsInt(index) < numbers.length
                      ? numbers[oldIndex.applyAsInt(index)]
                      : 1);
    }
    return result;
  }

  /**
   * Returns {@code changed} with names added. The first names of {@code old} are reused if they are
   * still legal, because the length of a name may be what makes a program fail.
   */
  private static Values withFittedNames(Values old, Values changed) {
    Values result = ListGenerator.withShortNames(changed);
    int length = changed.listLength();
    for (Field column : old.form().columns()) {
      if (column.kind() == Field.Kind.NAME && length <= old.listLength()) {
        List<String> kept = old.names(column).subList(0, length);
        ValueSet lengths = ListGenerator.allowed(changed, column);
        result =
            kept.stream().allMatch(name -> lengths.contains(name.length()))
                ? result.withNames(column, kept)
                : result;
      }
    }
    return result;
  }

  /** Returns cases of the same size with values nearer to zero. The biggest changes come first. */
  static Stream<Values> simpler(Values values) {
    Stream<Values> simplerFields =
        CaseGenerator.fieldsBesidesSize(values.form()).stream()
            .flatMap(field -> withSimplerField(values, field));
    return Stream.concat(
        simplerFields, values.form().list().stream().flatMap(list -> withSimplerList(values)));
  }

  private static Stream<Values> withSimplerField(Values values, Field field) {
    ValueSet allowed = values.form().limits().allowed(field, values.size());
    return simplerNumbers(values.get(field), allowed)
        .boxed()
        .flatMap(simpler -> withFittedList(values, values.with(field, simpler)));
  }

  /**
   * Returns the allowed numbers to try in place of {@code value}: its absolute value if it is
   * negative, and then numbers that are nearer to zero.
   */
  private static LongStream simplerNumbers(long value, ValueSet allowed) {
    int sign = Long.signum(value);
    long magnitude = Math.abs(value);
    long simplest = Math.abs(allowed.nearest(0));
    LongStream smallest = LongStream.range(0, SIMPLEST_VALUES).map(step -> simplest + step);
    LongStream halving =
        LongStream.iterate(magnitude - simplest, gap -> gap > 0, gap -> gap / 2)
            .map(gap -> magnitude - gap);
    LongStream nearerZero =
        LongStream.concat(smallest, halving)
            .filter(smaller -> smaller >= 0 && smaller < magnitude)
            .map(smaller -> sign * smaller);
    return LongStream.concat(value < 0 ? LongStream.of(magnitude) : LongStream.empty(), nearerZero)
        .filter(allowed::contains);
  }

  private static Stream<Values> withSimplerList(Values values) {
    if (values.form().cardColumn().isPresent()) {
      return Decks.pair(values).stream().flatMap(pair -> withSmallerKs(values, pair));
    }
    return Stream.concat(
        Stream.of(ListGenerator.withShortNames(values)),
        ListGenerator.numberColumns(values.form()).stream()
            .flatMap(column -> withSimplerColumn(values, column)));
  }

  private static Stream<Values> withSmallerKs(Values values, ShufflePair pair) {
    return Stream.concat(
        IntStream.range(1, pair.first()).mapToObj(k -> Decks.of(values, k, pair.second())),
        IntStream.range(1, pair.second()).mapToObj(k -> Decks.of(values, pair.first(), k)));
  }

  /**
   * Returns copies of a case with one column simplified. The first copies set a block of entries to
   * the allowed number nearest to zero, with the longest blocks first. The later copies each
   * simplify a single entry.
   */
  private static Stream<Values> withSimplerColumn(Values values, Field column) {
    int[] numbers = values.stream(column).toArray();
    ValueSet allowed = ListGenerator.allowed(values, column);
    Stream<Values> runs =
        IntStream.iterate(numbers.length, length -> length > 0, length -> length / 2)
            .boxed()
            .flatMap(length -> withSimplestRun(values, column, numbers, length));
    Stream<Values> singles =
        IntStream.range(0, numbers.length)
            .boxed()
            .flatMap(
                at ->
                    simplerNumbers(numbers[at], allowed)
                        .mapToObj(
                            simpler ->
                                ListGenerator.withNearest(
                                    values, column, i -> i == at ? (int) simpler : numbers[i])));
    return Stream.concat(runs, singles);
  }

  private static Stream<Values> withSimplestRun(
      Values values, Field column, int[] numbers, int length) {
    int simplest = (int) ListGenerator.allowed(values, column).nearest(0);
    return IntStream.iterate(0, from -> from < numbers.length, from -> from + length)
        .filter(
            from ->
                Arrays.stream(numbers, from, Math.min(numbers.length, from + length))
                    .anyMatch(number -> number != simplest))
        .mapToObj(
            from ->
                ListGenerator.withNearest(
                    values, column, i -> i >= from && i < from + length ? simplest : numbers[i]));
  }
}
