package dev.countout.cli.command;

import dev.countout.cli.output.Labels;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Visible;
import dev.countout.cli.text.Token;
import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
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
    if (Token.isNumber(flag.value()) || labels.names().contains(flag.value())) {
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
    List<String> names = labels.names();
    int named = names.indexOf(value) + 1;
    String place = option + ": " + Visible.quoted(value);
    if (named > 0 && !Token.isNumber(value)) {
      if (names.lastIndexOf(value) + 1 != named) {
        throw Failure.refusal(place + " is the name of several seats; give a seat's number");
      }
      return BigInteger.valueOf(named);
    }
    BigInteger numbered = seat(Token.ofArgument(option, value));
    if (named > 0 && !names.get(numbered.intValue() - 1).equals(value)) {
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
}
