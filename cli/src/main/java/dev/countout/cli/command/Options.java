package dev.countout.cli.command;

import dev.countout.cli.output.Format;
import dev.countout.cli.output.Labels;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Source;
import dev.countout.core.Order;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The options of every command. They may stand before or after it. */
final class Options {
  /** The most lines of queries or names, which are held in memory and might never end. */
  private static final int MAX_LINES = 2_000_000;

  /** The most seats of an order that is read, which has no count in front to bound it. */
  private static final int MAX_SEATS = 20_000_000;

  private static final int MAX_LINES_IN_AN_ARRAY = 500_000_000;

  private static final int MAX_THREADS = 1024;

  final List<Flag> flags = new ArrayList<>();
  private final Flag impl =
      new Flag(
          flags,
          "--impl",
          "IMPL",
          "fast (the default), or naive, which acts the game out.",
          "fast",
          "naive");
  final Flag format =
      new Flag(
          flags,
          "--format",
          "FORMAT",
          "judge (the default), plain, lines or json.",
          "judge",
          "plain",
          "lines",
          "json");
  final Flag output =
      new Flag(flags, "--output", "FILE", "Write the answer to FILE, whole or not at all.");
  private final Flag encoding =
      new Flag(flags, "--encoding", "NAME", "Read text in this encoding, not UTF-8.");
  final Flag zeroBased = new Flag(flags, "--zero-based", null, "Count seats from 0.");
  final Flag explain = new Flag(flags, "--explain", null, "Print the game turn by turn first.");
  final Flag html =
      new Flag(flags, "--html", "FILE", "Also write the game as a page to step through.");
  private final Flag progress =
      new Flag(flags, "--progress", null, "Show a bar during long work, as on a terminal.");
  private final Flag noProgress = new Flag(flags, "--no-progress", null, "Show no bar.");
  private final Flag threads =
      new Flag(
          flags, "--threads", "N", "Use up to N threads on a large job; by default, every core.");
  final Flag noLimit = new Flag(flags, "--no-limit", null, "Allow work of over a minute.");

  /** Refuses options that contradict each other, and tells the shell of those that concern it. */
  void applyTo(Shell shell) {
    if (explain.isGiven() && format(Format.JUDGE) == Format.JSON) {
      throw Failure.refusal("--explain prints a table, so it cannot go with --format json");
    }
    if (Source.STANDARD.equals(html.value())) {
      throw Failure.refusal("--html needs a file, since standard output holds the answer");
    }
    if (html.isGiven() && output.isGiven() && sameFile(html.value(), output.value())) {
      throw Failure.refusal("--html and --output name the same file");
    }
    if (encoding.isGiven()) {
      shell.readAs(encoding.value());
    }
    if (progress.isGiven() || noProgress.isGiven()) {
      shell.forceProgress(!noProgress.isGiven());
    }
  }

  private static boolean sameFile(String one, String other) {
    return new File(one).toURI().normalize().equals(new File(other).toURI().normalize());
  }

  Implementation implementation() {
    return "naive".equals(impl.value()) ? Implementation.NAIVE : Implementation.FAST;
  }

  int threads() {
    return threads.isGiven()
        ? (int) threads.token().within("N", 1, MAX_THREADS)
        : Runtime.getRuntime().availableProcessors();
  }

  Format format(Format usual) {
    return format.isGiven() ? Format.valueOf(format.value().toUpperCase(Locale.ROOT)) : usual;
  }

  /** Returns the labels of seats that have no names. */
  Labels numbering() {
    return new Labels(zeroBased.isGiven() ? 0 : 1, List.of());
  }

  boolean wantsStory() {
    return explain.isGiven() || html.isGiven();
  }

  int mostLines() {
    return noLimit.isGiven() ? MAX_LINES_IN_AN_ARRAY : MAX_LINES;
  }

  int mostSeats() {
    return noLimit.isGiven() ? Order.MAX_PLAYED : MAX_SEATS;
  }

  /** Refuses what has no meaning for a deck. */
  void checkForCards() {
    if (zeroBased.isGiven()) {
      throw Failure.refusal("--zero-based is for seats and balloons; cards count from 1");
    }
  }

  /** Refuses what has no meaning for a command that plays no single game. */
  void checkForNoGame(String command) {
    if (wantsStory()) {
      String option = explain.isGiven() ? explain.name : html.name;
      throw Failure.refusal(option + " shows one game; use it with josephus, not " + command);
    }
  }
}
