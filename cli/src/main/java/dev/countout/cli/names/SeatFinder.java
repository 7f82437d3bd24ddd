package dev.countout.cli.names;

import dev.countout.core.Permutation;
import dev.countout.queries.Seating;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Visible;
import dev.countout.queries.output.Labels;
import dev.countout.queries.text.Range;
import dev.countout.queries.text.Suggestions;
import dev.countout.queries.text.Token;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the seats that a user has typed, by their numbers or by their names.
 *
 * @param seating the seats of the game
 */
public record SeatFinder(Seating seating) {
  /** Returns the seats in a list such as {@code 2,5..8}. {@code place} is its place in an error. */
  public List<BigInteger> seats(String place, String list) {
    if (Token.isNumber(list) || !seatsNamed(list).isEmpty()) {
      return List.of(seat(place, list));
    }
    List<Range> ranges = new ArrayList<>();
    for (String written : list.split(",", -1)) {
      String entry = written.strip();
      String entryPlace = place + ", entry " + (ranges.size() + 1);
      List<String> ends = seatsNamed(entry).isEmpty() ? Range.ends(entry) : List.of(entry, entry);
      ranges.add(
          new Range(
              entryPlace, entry, seat(entryPlace, ends.get(0)), seat(entryPlace, ends.get(1))));
    }
    return Seating.expand(ranges);
  }

  /** Returns the seat that has this number, or the only seat that has this name. */
  public BigInteger seat(String place, String value) {
    List<Integer> named = seatsNamed(value);
    String prefix = place + ": " + Visible.quoted(value);
    if (seating.labels().areNames() && !Token.isNumber(value)) {
      if (named.isEmpty()) {
        String nearest =
            Visible.quoted(Suggestions.nearest(value, seating.labels().names()).get(0));
        throw new BadInput(prefix + " is not in the list of names; did you mean " + nearest + "?");
      }
      if (named.size() > 1) {
        throw new BadInput(prefix + " is the name of several seats; give a seat's number");
      }
      return BigInteger.valueOf(named.get(0));
    }
    BigInteger numbered = seating.seat(Token.ofArgument(place, value));
    if (!named.isEmpty() && !named.contains(numbered.intValue())) {
      throw new BadInput(
          (prefix + " could be seat " + numbered + ", or the name of seat " + named.get(0))
              + ("; write +" + numbered + " or +" + named.get(0)));
    }
    return numbered;
  }

  /**
   * Returns the seats with exactly this name. If there are none, returns the seats whose name
   * differs only in how its accents are encoded.
   */
  private List<Integer> seatsNamed(String name) {
    if (!seating.labels().areNames()) {
      return List.of();
    }
    List<Integer> exact = new ArrayList<>();
    List<Integer> equivalent = new ArrayList<>();
    String normal = Labels.normal(name);
    for (int seat = 1; seat <= seating.labels().names().size(); seat++) {
      if (Labels.normal(seating.labels().of(seat)).equals(normal)) {
        (seating.labels().of(seat).equals(name) ? exact : equivalent).add(seat);
      }
    }
    return exact.isEmpty() ? equivalent : exact;
  }

  /**
   * Converts the entries of an order to a permutation. Each entry is a seat's name or its number.
   */
  public Permutation order(List<String> entries) {
    int shared = 0; // Marks a name that several seats have.
    Map<String, Integer> seatOfName = new HashMap<>();
    for (int seat = 1; seat <= seating.labels().names().size(); seat++) {
      seatOfName.merge(seating.labels().of(seat), seat, (one, other) -> shared);
    }
    Permutation.Builder order = Permutation.builder(seating.size().intValue());
    int count = 0;
    for (String entry : entries) {
      String place = "entry " + ++count + " of the order";
      int known = seatOfName.getOrDefault(entry, shared);
      if (!order.offer(known != shared ? known : seat(place, entry).intValue())) {
        throw BadInput.unexpected(place, entry, "someone who has not left already");
      }
    }
    if (count < seating.size().intValue()) {
      throw new BadInput(
          "the order has " + count + " entries, but --names has " + seating.size() + " names");
    }
    return order.build();
  }
}
