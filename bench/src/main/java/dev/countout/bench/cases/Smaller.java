package dev.countout.bench.cases;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Listing;
import dev.countout.cli.form.Values;
import dev.countout.core.ShufflePair;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The legal cases that are most like a given one, but smaller. */
final class Smaller {
  /** Up to this length, each single entry of a list is worth a try at leaving out. */
  private static final int FEW = 10;

  private Smaller() {}

  /** Returns cases of a smaller N, whose other fields are kept if they can be, or are scaled. */
  static Stream<Values> resized(Values values, long n) {
    double scale = (double) n / (double) values.size();
    return Stream.of(1.0, scale).flatMap(factor -> withList(values, withFields(values, n, factor)));
  }

  private static Values withFields(Values values, long n, double factor) {
    Values line = values;
    for (Field field : values.form().fields()) {
      long wanted = factor == 1 ? values.get(field) : (long) ((double) values.get(field) * factor);
      line = line.with(field, field == values.form().size() ? n : field.nearest(wanted, n));
    }
    return line;
  }

  /** Fits a case's list to a new line. It loses its last entries, its first, or among few any. */
  private static Stream<Values> withList(Values old, Values line) {
    Listing.Kind kind = old.form().listing().map(Listing::kind).orElse(null);
    if (kind == null || kind == Listing.Kind.NONE) {
      return Stream.of(kind == null ? line : cutNames(line));
    }
    if (kind == Listing.Kind.CARDS) {
      ShufflePair pair = Decks.pair(old);
      return Stream.of(Decks.of(line, pair.first(), pair.second()));
    }
    int[] all = old.list().toArray();
    int dropped = all.length - line.length();
    IntStream cuts =
        all.length <= FEW && dropped == 1
            ? IntStream.iterate(line.length(), cut -> cut >= 0, cut -> cut - 1)
            : IntStream.of(line.length(), 0);
    return cuts.mapToObj(cut -> ListShapes.of(cutNames(line), i -> all[i < cut ? i : i + dropped]));
  }

  private static Values cutNames(Values line) {
    return line.withNames(line.names().subList(0, Math.min(line.names().size(), line.length())));
  }

  /** Returns cases of the same N with smaller values, the boldest first. */
  static Stream<Values> simpler(Values values) {
    Stream<Values> fields =
        new Shapes(values.form()).others().stream().flatMap(field -> lowered(values, field));
    return Stream.concat(
        fields, values.form().listing().stream().flatMap(list -> simplerList(values, list)));
  }

  private static Stream<Values> lowered(Values values, Field field) {
    long value = values.get(field);
    LongStream smallest = LongStream.range(field.least(), Math.min(value, field.least() + 3));
    return LongStream.concat(smallest, halving(value, field.least()))
        .boxed()
        .flatMap(lower -> withList(values, values.with(field, lower)));
  }

  /** Returns {@code least}, and then numbers that close in on {@code value} by halves. */
  private static LongStream halving(long value, long least) {
    return LongStream.iterate(value - least, gap -> gap > 0, gap -> gap / 2)
        .map(gap -> value - gap);
  }

  private static Stream<Values> simplerList(Values values, Listing listing) {
    if (listing.kind() == Listing.Kind.CARDS) {
      ShufflePair pair = Decks.pair(values);
      return Stream.concat(
          IntStream.range(1, pair.first()).mapToObj(k -> Decks.of(values, k, pair.second())),
          IntStream.range(1, pair.second()).mapToObj(k -> Decks.of(values, pair.first(), k)));
    }
    Stream<Values> renamed = Stream.of(ListShapes.named(values, null));
    return listing.kind() == Listing.Kind.NONE
        ? renamed
        : Stream.concat(renamed, simplerNumbers(values));
  }

  /** Sets ever shorter stretches to 1, and then makes single numbers positive, and smaller. */
  private static Stream<Values> simplerNumbers(Values values) {
    int[] all = values.list().toArray();
    Stream<Values> flattened =
        IntStream.iterate(all.length, length -> length > 0, length -> length / 2)
            .boxed()
            .flatMap(length -> flattened(values, all, length));
    Stream<Values> lessened =
        IntStream.range(0, all.length)
            .boxed()
            .flatMap(
                at ->
                    lesser(all[at])
                        .mapToObj(v -> ListShapes.of(values, i -> i == at ? v : all[i])));
    return Stream.concat(flattened, lessened);
  }

  private static Stream<Values> flattened(Values values, int[] all, int length) {
    return IntStream.iterate(0, from -> from < all.length, from -> from + length)
        .filter(
            from ->
                Arrays.stream(all, from, Math.min(all.length, from + length)).anyMatch(v -> v != 1))
        .mapToObj(from -> ListShapes.of(values, i -> i >= from && i < from + length ? 1 : all[i]));
  }

  private static IntStream lesser(int number) {
    IntStream nearerZero =
        halving(Math.abs(number), 1).mapToInt(v -> (int) v * Integer.signum(number));
    return number > 0 ? nearerZero : IntStream.concat(IntStream.of(-number), nearerZero);
  }
}
