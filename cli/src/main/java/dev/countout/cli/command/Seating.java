package dev.countout.cli.command;

import dev.countout.cli.output.Labels;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Visible;
import dev.countout.cli.text.Names;
import dev.countout.cli.text.Slips;
import dev.countout.cli.text.Token;
import dev.countout.core.Permutation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The seats of one game, as the user numbers or names them. */
record Seating(BigInteger size, Labels labels) {
  Seating {
    int names = labels.names().size();
    if (labels.areNames() && !size.equals(BigInteger.valueOf(names))) {
      throw Failure.refusal("N is " + size + ", but --names has " + names + " names");
    }
  }

  /** Returns the seat, counted from 1, that a number stands for. */
  BigInteger seat(Token number) {
    BigInteger lowest = labels.toNumber(BigInteger.ONE);
    return labels.toSeat(number.within("a seat", lowest, labels.toNumber(size)));
  }

  /** Returns the distinct seats that a flag lists, with commas between them. */
  List<BigInteger> seats(Flag flag) {
    if (Token.isNumber(flag.value()) || !bearers(flag.value()).isEmpty()) {
      return List.of(seat(flag));
    }
    Set<BigInteger> seats = new LinkedHashSet<>();
    for (String entry : flag.value().split(",", -1)) {
      String place = flag.name + ", entry " + (seats.size() + 1);
      if (!seats.add(seat(place, entry.strip()))) {
        throw Token.ofWord(place, entry).unexpected("a seat that is not listed already");
      }
    }
    return List.copyOf(seats);
  }

  BigInteger seat(Flag flag) {
    return seat(flag.name, flag.value());
  }

  /** Returns the seat, counted from 1, that an option gives by its number or by a unique name. */
  BigInteger seat(String option, String value) {
    List<Integer> bearers = bearers(value);
    int named = bearers.isEmpty() ? 0 : bearers.get(0);
    String place = option + ": " + Visible.quoted(value);
    if (labels.areNames() && !Token.isNumber(value)) {
      if (named == 0) {
        String nearest = Visible.quoted(Slips.nearest(value, labels.names()).get(0));
        throw Failure.refusal(place + " is nobody's name; the nearest is " + nearest);
      }
      if (bearers.size() > 1) {
        throw Failure.refusal(place + " is the name of several seats; give a seat's number");
      }
      return BigInteger.valueOf(named);
    }
    BigInteger numbered = seat(Token.ofArgument(option, value));
    if (named > 0 && !bearers.contains(numbered.intValue())) {
      throw Failure.refusal(
          place
              + " could be seat "
              + numbered
              + ", or the name of seat "
              + named
              + "; write +"
              + numbered
              + " or +"
              + named);
    }
    return numbered;
  }

  /**
   * Returns the seats that have just this name, or if none has, this name in another normal form.
   */
  private List<Integer> bearers(String name) {
    List<Integer> exact = new ArrayList<>();
    List<Integer> alike = new ArrayList<>();
    String normal = labels.areNames() ? Names.normal(name) : name;
    for (int seat = 1; seat <= labels.names().size(); seat++) {
      if (Names.normal(labels.of(seat)).equals(normal)) {
        (labels.of(seat).equals(name) ? exact : alike).add(seat);
      }
    }
    return exact.isEmpty() ? alike : exact;
  }

  /** Returns the order in which these entries leave. Each is a seat's name, or else its number. */
  Permutation order(List<String> entries) {
    Map<String, Integer> seatOfName = new HashMap<>();
    for (int seat = 1; seat <= labels.names().size(); seat++) {
      seatOfName.merge(labels.of(seat), seat, (one, other) -> 0);
    }
    Permutation.Builder order = Permutation.builder(size.intValue());
    int count = 0;
    for (String entry : entries) {
      String place = "entry " + ++count + " of the order";
      int known = seatOfName.getOrDefault(entry, 0);
      if (!order.offer(known > 0 ? known : seat(place, entry).intValue())) {
        throw Token.ofWord(place, entry).unexpected("someone who has not left already");
      }
    }
    if (count < size.intValue()) {
      throw Failure.refusal(
          "the order has " + count + " entries, but --names has " + size + " names");
    }
    return order.build();
  }
}
