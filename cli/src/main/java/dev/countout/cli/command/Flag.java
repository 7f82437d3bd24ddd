package dev.countout.cli.command;

import dev.countout.cli.shell.Visible;
import dev.countout.cli.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An option of the command line, and the values that it was given. Both parsers fill these. */
final class Flag {
  final String name;

  /** What the help calls its value, or null if it takes none. */
  final String label;

  final String help;

  /** The values that it may have, or none if any will do. */
  final List<String> choices;

  private final List<String> values = new ArrayList<>();
  private boolean repeatable;

  /** Makes a flag, and adds it to {@code flags}. */
  Flag(List<Flag> flags, String name, String label, String help, String... choices) {
    this.name = name;
    this.label = label;
    this.help = help;
    this.choices = List.of(choices);
    flags.add(this);
  }

  /** Lets the flag be given more than once, and returns it. */
  Flag repeatable() {
    repeatable = true;
    return this;
  }

  boolean isRepeatable() {
    return repeatable;
  }

  void set(String given) {
    String value = choices.isEmpty() ? given : given.toLowerCase(Locale.ROOT);
    if (!choices.isEmpty() && !choices.contains(value)) {
      throw Token.ofWord(name, given).unexpected(Visible.anyOf(choices));
    }
    values.add(value);
  }

  boolean isGiven() {
    return !values.isEmpty();
  }

  /** Returns the last value, or null if the flag was not given. */
  String value() {
    return isGiven() ? values.get(values.size() - 1) : null;
  }

  List<String> values() {
    return values;
  }

  Token token() {
    return Token.ofArgument(name, value());
  }

  /** Returns whether an argument begins with a dash, and is neither "-" nor a negative number. */
  static boolean looksLikeOne(String argument) {
    return argument.length() > 1
        && argument.charAt(0) == '-'
        && !Character.isDigit(argument.charAt(1));
  }
}
