package dev.countout.cli.query;

import dev.countout.cli.output.Labels;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Option;
import dev.countout.cli.shell.Visible;
import dev.countout.cli.text.Names;
import dev.countout.cli.text.Suggestions;
import dev.countout.cli.text.Token;
import dev.countout.core.Permutation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The seats of one game. It turns the number or name that a user writes into a seat counted from 1.
 *
 * @param size N, the number of seats
 * @param labels the numbers or names of the seats
 * @param acceptsNames whether a seat may be given by its name
 */
public record Seating(BigInteger size, Labels labels, boolean acceptsNames) {
  /** The maximum number of seats that one option may list, after its ranges are expanded. */
  private static final int MAX_LISTED = 1_000_000;

  public Seating {
    int names = labels.names().size();
    if (labels.areNames() && !size.equals(BigInteger.valueOf(names))) {
      throw Failure.badInput("N is " + size + ", but --names has " + names + " names");
    }
  }

  public static Seating of(BigInteger size, QueryWords words) {
    return new Seating(size, words.labels(), words.acceptsNames());
  }

  /** Converts a seat number that the user wrote to a seat counted from 1. */
  public BigInteger seat(Token number) {
    BigInteger lowest = labels.toNumber(BigInteger.ONE);
    return labels.toSeat(number.within("a seat", lowest, labels.toNumber(size)));
  }

  /** Returns the seat that is the value of an option. */
  BigInteger seat(QueryWords words, Option option) {
    return acceptsNames ? seat(option.name(), words.text(option)) : seat(words.number(option));
  }

  /** Returns the seat that has this number, or the only seat that has this name. */
  private BigInteger seat(String place, String value) {
    List<Integer> named = seatsNamed(value);
    String prefix = place + ": " + Visible.quoted(value);
    if (acceptsNames && !Token.isNumber(value)) {
      if (named.isEmpty()) {
        String nearest = Visible.quoted(Suggestions.nearest(value, labels.names()).get(0));
        throw Failure.badInput(
            prefix + " is not in the list of names; did you mean " + nearest + "?");
      }
      if (named.size() > 1) {
        throw Failure.badInput(prefix + " is the name of several seats; give a seat's number");
      }
      return BigInteger.valueOf(named.get(0));
    }
    BigInteger numbered = seat(Token.ofArgument(place, value));
    if (!named.isEmpty() && !named.contains(numbered.intValue())) {
      throw Failure.badInput(
          (prefix + " could be seat " + numbered + ", or the name of seat " + named.get(0))
              + ("; write +" + numbered + " or +" + named.get(0)));
    }
    return numbered;
  }

  /** Returns the seats in a list such as {@code 2,5..8}. No seat may be listed twice. */
  List<BigInteger> seats(QueryWords words, Option option) {
    String value = words.text(option);
    if (Token.isNumber(value) || !seatsNamed(value).isEmpty()) {
      return List.of(seat(option.name(), value));
    }
    Set<BigInteger> seats = new LinkedHashSet<>();
    String[] entries = value.split(",", -1);
    for (int i = 0; i < entries.length; i++) {
      addSeats(option.name() + ", entry " + (i + 1), entries[i].strip(), seats);
    }
    return List.copyOf(seats);
  }

  private void addSeats(String place, String entry, Set<BigInteger> seats) {
    int dots = seatsNamed(entry).isEmpty() ? entry.indexOf("..") : -1;
    BigInteger first = seat(place, dots < 0 ? entry : entry.substring(0, dots));
    BigInteger last = dots < 0 ? first : seat(place, entry.substring(dots + 2));
    if (last.compareTo(first) < 0) {
      throw Failure.unexpected(place, entry, "a range with the lower seat first");
    }
    if (last.subtract(first).doubleValue() + seats.size() >= MAX_LISTED) {
      throw Failure.unexpected(place, entry, "at most " + MAX_LISTED + " seats in all");
    }
    for (BigInteger seat = first; seat.compareTo(last) <= 0; seat = seat.add(BigInteger.ONE)) {
      if (!seats.add(seat)) {
        throw Failure.unexpected(place, entry, "a seat that is not listed already");
      }
    }
  }

  /**
   * Returns the seats with exactly this name. If there are none, returns the seats whose name
   * differs only in how its accents are encoded.
   */
  private List<Integer> seatsNamed(String name) {
    if (!acceptsNames) {
      return List.of();
    }
    List<Integer> exact = new ArrayList<>();
    List<Integer> equivalent = new ArrayList<>();
    String normal = Names.normal(name);
    for (int seat = 1; seat <= labels.names().size(); seat++) {
      if (Names.normal(labels.of(seat)).equals(normal)) {
        (labels.of(seat).equals(name) ? exact : equivalent).add(seat);
      }
    }
    return exact.isEmpty() ? equivalent : exact;
  }

  /**
   * Converts the entries of an order to a permutation. Each entry is a seat's name or its number.
   */
  Permutation order(List<String> entries) {
    int shared = 0; // Marks a name that several seats have.
    Map<String, Integer> seatOfName = new HashMap<>();
    for (int seat = 1; seat <= labels.names().size(); seat++) {
      seatOfName.merge(labels.of(seat), seat, (one, other) -> shared);
    }
    Permutation.Builder order = Permutation.builder(size.intValue());
    int count = 0;
    for (String entry : entries) {
      String place = "entry " + ++count + " of the order";
      int known = seatOfName.getOrDefault(entry, shared);
      if (!order.offer(known != shared ? known : seat(place, entry).intValue())) {
        throw Failure.unexpected(place, entry, "someone who has not left already");
      }
    }
    if (count < size.intValue()) {
      throw Failure.badInput(
          "the order has " + count + " entries, but --names has " + size + " names");
    }
    return order.build();
  }
}
