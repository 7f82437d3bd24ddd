package dev.countout.queries.text;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Visible;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The words of a command, sorted into options and operands. The words may come from a command line
 * or from the {@code answer} of a problem file.
 *
 * <p>An option's value follows it as the next word or after {@code =}. Every word after {@code --}
 * is an operand.
 */
public final class Arguments {
  public static final Option HELP = Option.flag("--help", "Print this help.");
  public static final Option VERSION = Option.flag("--version", "Print the version.");
  private static final String END_OF_OPTIONS = "--";

  private final List<Option> accepted;
  private final Map<Option, List<String>> values = new LinkedHashMap<>();

  private final List<String> operands = new ArrayList<>();
  private final List<String> unknownOptions = new ArrayList<>();
  private boolean optionsEnded;

  private Arguments(List<Option> accepted) {
    this.accepted = accepted;
  }

  /** Parses all the words. {@code accepted} lists the options that the command knows. */
  public static Arguments parse(List<String> words, List<Option> accepted) {
    Arguments arguments = new Arguments(accepted);
    Iterator<String> rest = words.iterator();
    while (rest.hasNext()) {
      arguments.readNext(rest);
    }
    return arguments;
  }

  /** Parses words up to and including the first operand, and leaves the others in {@code rest}. */
  public static Arguments parseToFirstOperand(Iterator<String> rest, List<Option> accepted) {
    Arguments arguments = new Arguments(accepted);
    while (rest.hasNext() && arguments.operands.isEmpty()) {
      arguments.readNext(rest);
    }
    return arguments;
  }

  private void readNext(Iterator<String> rest) {
    String word = rest.next();
    if (optionsEnded || !looksLikeOption(word)) {
      operands.add(word);
    } else if (word.equals(END_OF_OPTIONS)) {
      optionsEnded = true;
    } else if (find(word).isPresent()) {
      readOption(find(word).get(), word, rest);
    } else {
      operands.add(word);
      unknownOptions.add(word);
    }
  }

  /** Returns whether a word begins with a dash, and is neither "-" nor a negative number. */
  private static boolean looksLikeOption(String word) {
    return word.length() > 1 && word.charAt(0) == '-' && !Character.isDigit(word.charAt(1));
  }

  /** Returns the option's name in a word such as {@code --head} or {@code --head=3}. */
  public static String optionName(String word) {
    int equals = word.indexOf('=');
    return switch (word) {
      case "-h", "-hV", "-Vh" -> HELP.name();
      case "-V" -> VERSION.name();
      default -> equals < 0 ? word : word.substring(0, equals);
    };
  }

  private Optional<Option> find(String word) {
    String name = optionName(word);
    for (Option option : accepted) {
      if (option.name().equals(name)) {
        return Optional.of(option);
      }
    }
    return Optional.empty();
  }

  private void readOption(Option option, String word, Iterator<String> rest) {
    if (has(option) && !option.isRepeatable()) {
      throw new BadInput(option.name() + " is given twice; give it only once");
    }
    int equals = word.indexOf('=');
    String attached = word.substring(equals + 1);
    if (option.takesValue()) {
      add(option, checkChoice(option, equals < 0 ? nextValue(option, rest) : attached));
    } else if (equals < 0 || attached.equalsIgnoreCase("true")) {
      add(option, "");
    } else if (!attached.isEmpty() && !attached.equalsIgnoreCase("false")) {
      throw new BadInput(option.name() + " takes no value; remove " + Visible.quoted(attached));
    }
  }

  private String nextValue(Option option, Iterator<String> rest) {
    String value = rest.hasNext() ? rest.next() : END_OF_OPTIONS;
    if (value.equals(END_OF_OPTIONS) || find(value).isPresent()) {
      throw new BadInput(
          option.name() + " needs a value, as in " + option.name() + " " + option.label());
    }
    return value;
  }

  private static String checkChoice(Option option, String value) {
    if (option.choices().isEmpty()) {
      return value;
    }
    String choice = value.toLowerCase(Locale.ROOT);
    if (!option.choices().contains(choice)) {
      throw BadInput.unexpected(option.name(), value, Visible.anyOf(option.choices()));
    }
    return choice;
  }

  private void add(Option option, String value) {
    List<String> all = new ArrayList<>(values(option));
    all.add(value);
    values.put(option, all);
  }

  /**
   * Adds the options that were given before the command's name. If an option was also given after
   * the name, the later value is kept.
   */
  public void inherit(Arguments beforeCommand) {
    for (Option option : beforeCommand.options()) {
      values.putIfAbsent(option, beforeCommand.values(option));
    }
  }

  /** Returns the options that were given. */
  public Set<Option> options() {
    return values.keySet();
  }

  public boolean has(Option option) {
    return values.containsKey(option);
  }

  /** Returns the value of an option, if the option was given. */
  public Optional<String> value(Option option) {
    return has(option) ? Optional.of(values.get(option).get(0)) : Optional.empty();
  }

  /** Returns every value of a repeatable option, in order. */
  public List<String> values(Option option) {
    return values.getOrDefault(option, List.of());
  }

  /** Returns the words that are neither an accepted option nor the value of one. */
  public List<String> operands() {
    return operands;
  }

  /**
   * Throws an error unless there are from {@code min} to {@code max} operands. {@code expected}
   * describes the operands in that error.
   */
  public void requireOperands(int min, int max, String expected) {
    if (operands.size() < min || operands.size() > max) {
      throw new BadInput(
          "found "
              + Visible.count(operands.size(), "operand")
              + ", expected "
              + expected
              + "; see --help");
    }
  }

  /** Returns the operands that look like options. The caller decides whether they are errors. */
  public List<String> unknownOptions() {
    return unknownOptions;
  }

  /** Returns whether the words included {@code --}. */
  public boolean hasEndOfOptions() {
    return optionsEnded;
  }
}
