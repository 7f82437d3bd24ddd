package dev.countout.cli.command;

import dev.countout.cli.shell.ShellOptions;
import dev.countout.core.Order;
import dev.countout.queries.QueryOptions;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Source;
import dev.countout.queries.output.Format;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import dev.countout.queries.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The options that every answering command accepts, before or after its name. */
public final class CommonOptions {
  static final Option IMPL =
      Option.withValue(
              "--impl",
              "IMPL",
              "The solvers to use: fast (the default), or naive, which simulate the game step by step.")
          .withChoices(Implementation.names());
  static final Option FORMAT = formatOption();
  static final Option OUTPUT =
      Option.withValue(
          "--output", "FILE", "Write the answer to FILE. A run that fails leaves FILE unchanged.");
  static final Option EXPLAIN =
      Option.flag("--explain", "Print the game turn by turn before the answer.");
  static final Option HTML =
      Option.withValue("--html", "FILE", "Also write the game as a web page to step through.");
  static final Option THREADS =
      Option.withValue(
          "--threads", "N", "Use up to N threads on a large job. The default is all cores.");
  static final Option NO_LIMIT = Option.flag("--no-limit", "Allow work that takes over a minute.");

  public static final List<Option> ALL =
      List.of(
          IMPL,
          FORMAT,
          OUTPUT,
          ShellOptions.ENCODING,
          QueryOptions.ZERO_BASED,
          EXPLAIN,
          HTML,
          THREADS,
          NO_LIMIT,
          ShellOptions.PROGRESS,
          ShellOptions.NO_PROGRESS);

  /**
   * The maximum number of queries, cases or names to read. A limit is needed because they are kept
   * in memory, and piped input may never end.
   */
  private static final int MAX_LINES = 2_000_000;

  /** The maximum number of lines with --no-limit. The lines must still fit in an array. */
  private static final int MAX_LINES_WITH_NO_LIMIT = 500_000_000;

  /** The most seats in an order that is read. */
  private static final int MAX_SEATS = 20_000_000;

  private static final int MAX_THREADS = 1024;

  private CommonOptions() {}

  private static Option formatOption() {
    StringBuilder help = new StringBuilder("The output format.");
    String[] words = new String[Format.values().length];
    int count = 0;
    for (Format format : Format.values()) {
      help.append(' ').append(format.help());
      words[count++] = format.word();
    }
    return Option.withValue("--format", "FORMAT", help.toString()).withChoices(words);
  }

  /**
   * Returns a command's own options, followed by the common ones except those in {@code unused}.
   */
  static List<Option> after(List<Option> own, Option... unused) {
    List<Option> common = new ArrayList<>(ALL);
    common.removeAll(own);
    common.removeAll(List.of(unused));
    List<Option> options = new ArrayList<>(own);
    options.addAll(common);
    return options;
  }

  /** Throws an error if some of the options cannot be used together. */
  static void checkCompatible(Arguments arguments) {
    if (arguments.has(EXPLAIN) && format(arguments, Format.JUDGE) == Format.JSON) {
      throw new BadInput("--explain prints a table, so it cannot be used with --format json");
    }
    Optional<String> page = arguments.value(HTML);
    if (page.equals(Optional.of(Source.STANDARD))) {
      throw new BadInput("--html needs a file name, since the answer goes to standard output");
    }

    QueryOptions.checkCompatible(arguments);
  }

  static Implementation implementation(Arguments arguments) {
    return Implementation.valueOf(arguments.value(IMPL).orElse("fast").toUpperCase(Locale.ROOT));
  }

  static int threads(Arguments arguments) {
    return arguments.has(THREADS)
        ? (int) Token.ofOption(arguments, THREADS).within("N", 1, MAX_THREADS)
        : Runtime.getRuntime().availableProcessors();
  }

  static Format format(Arguments arguments, Format defaultFormat) {
    Optional<String> name = arguments.value(FORMAT);
    return name.isPresent() ? Format.valueOf(name.get().toUpperCase(Locale.ROOT)) : defaultFormat;
  }

  static boolean wantsExplanation(Arguments arguments) {
    return arguments.has(EXPLAIN) || arguments.has(HTML);
  }

  static int maxLines(Arguments arguments) {
    return arguments.has(NO_LIMIT) ? MAX_LINES_WITH_NO_LIMIT : MAX_LINES;
  }

  static int maxSeats(Arguments arguments) {
    return arguments.has(NO_LIMIT) ? Order.MAX_PLAYED : MAX_SEATS;
  }

  /** Throws an error if --zero-based is given for a deck. */
  static void rejectZeroBasedCards(Arguments arguments) {
    if (arguments.has(QueryOptions.ZERO_BASED)) {
      throw new BadInput(
          "--zero-based cannot be used with cards, which are always numbered from 1; remove it");
    }
  }

  /** Throws an error if --explain or --html is given to a command that has no single game. */
  static void rejectExplanation(Arguments arguments, String command) {
    if (wantsExplanation(arguments)) {
      String option = arguments.has(EXPLAIN) ? EXPLAIN.name() : HTML.name();
      throw new BadInput(option + " shows one game; use it with josephus, not " + command);
    }
  }
}
