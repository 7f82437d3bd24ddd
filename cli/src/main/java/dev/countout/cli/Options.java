package dev.countout.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import dev.countout.cli.output.Format;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Source;
import java.io.File;
import picocli.CommandLine.Option;

/** The options of every command. They may stand before or after it. */
final class Options {
  @Option(
      names = "--impl",
      paramLabel = "NAME",
      scope = INHERIT,
      description = "fast (the default), or naive, which acts the game out.")
  Implementation implementation = Implementation.FAST;

  @Option(
      names = "--format",
      paramLabel = "NAME",
      scope = INHERIT,
      description = "judge (the default), plain, lines or json.")
  Format format;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      scope = INHERIT,
      description = "Write the answer to FILE, whole or not at all.")
  String output;

  @Option(names = "--zero-based", scope = INHERIT, description = "Count seats from 0.")
  boolean zeroBased;

  @Option(names = "--explain", scope = INHERIT, description = "Print the game turn by turn first.")
  boolean explain;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      scope = INHERIT,
      description = "Also write the game as a page to step through.")
  String html;

  @Option(
      names = "--progress",
      negatable = true,
      scope = INHERIT,
      description = "Show a bar during long work. The default is to do so on a terminal.")
  Boolean progress;

  @Option(names = "--no-limit", scope = INHERIT, description = "Allow work of over a minute.")
  boolean noLimit;

  /** Returns the number of the lowest seat. */
  int firstSeat() {
    return zeroBased ? 0 : 1;
  }

  void check() {
    if (explain && format == Format.JSON) {
      throw Failure.refusal("--explain prints a table, so it cannot go with --format json");
    }
    if (Source.STANDARD.equals(html)) {
      throw Failure.refusal("--html needs a file, since standard output holds the answer");
    }
    if (html != null && output != null && sameFile(html, output)) {
      throw Failure.refusal("--html and --output name the same file");
    }
  }

  private static boolean sameFile(String one, String other) {
    return new File(one).toURI().normalize().equals(new File(other).toURI().normalize());
  }

  /** Refuses what has no meaning for a deck. */
  void checkForCards() {
    if (zeroBased) {
      throw Failure.refusal("--zero-based is for seats and balloons; cards count from 1");
    }
  }

  /** Refuses what has no meaning for a command that plays no single game. */
  void checkForNoGame(String command) {
    if (explain || html != null) {
      String option = explain ? "--explain" : "--html";
      throw Failure.refusal(option + " shows one game; use it with josephus, not " + command);
    }
  }
}
