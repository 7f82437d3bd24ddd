package dev.countout.cli;

import dev.countout.cli.input.Token;
import dev.countout.cli.output.Labels;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Visible;
import java.math.BigInteger;
import java.util.List;

/** The seats of one game, as the user numbers or names them. */
record Seating(BigInteger size, Labels labels) {
  Seating {
    int names = labels.names().size();
    if (labels.areNames() && !size.equals(BigInteger.valueOf(names))) {
      throw Failure.refusal("N is " + size + ", but --names has " + names + " names");
    }
  }

  /** Returns the seat, counted from 1, that an option gives by its number or by a unique name. */
  BigInteger seat(String option, String value) {
    List<String> names = labels.names();
    int index = Token.isNumber(value) ? -1 : names.indexOf(value);
    if (index != names.lastIndexOf(value) && index >= 0) {
      throw Failure.refusal(
          option + ": several seats are " + Visible.quoted(value) + "; number it");
    }
    return index >= 0
        ? BigInteger.valueOf(index + 1L)
        : Token.ofArgument(option, value).asSeat(size, labels.first());
  }
}
