package dev.countout.queries.text;

import java.util.List;

/**
 * An option that commands may accept, such as {@code --head M}. Each option is declared once, as a
 * constant. Parsing, help and shell completion all use that declaration.
 */
public final class Option {

  private final String name;
  private final String label;
  private final String help;
  private final List<String> choices;
  private final boolean repeatable;

  private Option(String name, String label, String help, List<String> choices, boolean repeatable) {
    this.name = name;
    this.label = label;
    this.help = help;
    this.choices = choices;
    this.repeatable = repeatable;
  }

  /** Returns an option that takes no value. */
  public static Option flag(String name, String help) {
    return new Option(name, "", help, List.of(), false);
  }

  /** Returns an option that takes a value. The help calls that value {@code label}. */
  public static Option withValue(String name, String label, String help) {
    return new Option(name, label, help, List.of(), false);
  }

  /**
   * Returns a copy of this option that accepts only these values. The values must be in lower case
   * here, but users may type them in any letter case.
   */
  public Option withChoices(String... words) {
    return new Option(name, label, help, List.of(words), repeatable);
  }

  /** Returns a copy of this option that may be given more than once on a command line. */
  public Option repeatable() {
    return new Option(name, label, help, choices, true);
  }

  public String name() {
    return name;
  }

  public boolean takesValue() {
    return !label.isEmpty();
  }

  public String label() {
    return label;
  }

  public String help() {
    return help;
  }

  public List<String> choices() {
    return choices;
  }

  boolean isRepeatable() {
    return repeatable;
  }
}
