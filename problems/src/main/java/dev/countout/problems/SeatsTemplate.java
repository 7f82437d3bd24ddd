package dev.countout.problems;

import dev.countout.problems.form.Expression;
import dev.countout.problems.form.Values;
import dev.countout.queries.Seating;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.text.Range;
import dev.countout.queries.text.Token;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * The value of {@code --save} in an answer, such as <code>1..{k},{m}</code>.
 *
 * @param entries the two ends of each range; both ends of a single seat are that seat
 */
record SeatsTemplate(List<List<Placeholder>> entries) {
  static SeatsTemplate parse(String value, Map<String, Expression> names) {
    List<List<Placeholder>> entries = new ArrayList<>();
    for (String entry : value.split(",", -1)) {
      List<Placeholder> ends =
          Range.ends(entry).stream().map(end -> Placeholder.parseWord(end, names)).toList();
      if (ends.get(0).isList() != ends.get(1).isList()) {
        throw BadInput.unexpected(
            "--save", entry, "a list at both ends of the range, or at neither");
      }
      entries.add(ends);
    }
    return new SeatsTemplate(entries);
  }

  /** Returns the seats of one case. */
  List<BigInteger> fill(Values values, Seating seating) {
    List<Range> ranges = new ArrayList<>();
    for (List<Placeholder> ends : entries) {
      Iterator<BigInteger> lasts = ends.get(1).all(values).iterator();
      ends.get(0)
          .all(values)
          .forEach(
              first ->
                  ranges.add(
                      range("--save, entry " + (ranges.size() + 1), first, lasts.next(), seating)));
    }
    return Seating.expand(ranges);
  }

  private static Range range(String place, BigInteger first, BigInteger last, Seating seating) {
    return new Range(
        place,
        first.equals(last) ? first.toString() : first + ".." + last,
        seating.seat(Token.ofValue(place, first)),
        seating.seat(Token.ofValue(place, last)));
  }
}
