package dev.countout.bench.judge;

import dev.countout.bench.cases.CaseFiles;
import dev.countout.bench.judge.Outputs.Difference;
import dev.countout.cli.explain.Story;
import dev.countout.cli.output.CircleQuery;
import dev.countout.cli.output.Query;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Visible;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;

/** Tells a failure: what went in, what should have come out, what did, and how to see it again. */
final class Report {
  private static final String INDENT = "  ";
  private static final int WIDTH = 70;
  private static final int ERROR_LINES = 8;

  /** A longer input goes into a file, since commands that hold it would be too long to read. */
  private static final int MAX_PASTED = 120;

  /** The most turns that a suggested {@code --head} asks for. */
  private static final int MAX_EXPLAINED = 5000;

  private final Referee referee;
  private final Shell shell;

  Report(Referee referee, Shell shell) {
    this.referee = referee;
    this.shell = shell;
  }

  void print(Attempt failure, String saveDirectory) {
    String input = failure.input().text();
    String expected = failure.expected();
    String output = failure.output();
    Difference difference = Outputs.difference(expected, output);
    int layoutOffset = Math.max(0, Arrays.mismatch(expected.toCharArray(), output.toCharArray()));
    section("Input", input.lines().map(line -> around(line, 0)).toList());
    section(
        "Expected",
        around(expected, difference == null ? layoutOffset : difference.expectedOffset()));
    section(
        "Actual", around(output, difference == null ? layoutOffset : difference.actualOffset()));
    shell.println("");
    shell.println(finding(failure, difference, layoutOffset));
    List<String> errors = failure.run().errors().lines().toList();
    if (!errors.isEmpty()) {
      List<String> last = errors.subList(Math.max(0, errors.size() - ERROR_LINES), errors.size());
      section("End of standard error", last.stream().map(Report::errorLine).toList());
    }
    boolean pasted = saveDirectory == null && input.length() <= MAX_PASTED;
    String file = pasted ? null : save(failure, saveDirectory);
    String command = CommandLines.quoted(referee.command);
    String typed = "printf '" + input.replace("\n", "\\n") + "' | " + command;
    section("Replay it", Visible.of(pasted ? typed : command + " < " + file));
    Query query = referee.entry.problem().query(failure.input().cases().get(0));
    String game = pasted ? query.arguments() : query.arguments().replaceFirst(" .*", " ") + file;
    String explain = " " + game + " --explain" + turnsToShow(query, difference);
    section("See the right game, turn by turn", Visible.of(CommandLines.cli() + explain));
  }

  private String finding(Attempt failure, Difference difference, int layoutOffset) {
    return switch (failure.verdict()) {
      case RE -> "The program ended with exit code " + failure.run().exitCode() + ".";
      case TLE -> "The program was stopped after " + referee.seconds + " s.";
      case OLE -> "The program was stopped for printing far more than the answer.";
      case PE, AC -> "The layouts part at character " + (layoutOffset + 1) + ".";
      case WA ->
          "They part at number "
              + (difference.ordinal() + ": expected " + orNothing(difference.expected()))
              + (", got " + orNothing(difference.actual()) + ".");
    };
  }

  private static String orNothing(String number) {
    return number == null ? "nothing" : around(number, 0);
  }

  private static String turnsToShow(Query query, Difference difference) {
    int size = query.size().intValue();
    if (!(query instanceof CircleQuery) || size <= Story.MAX_SHOWN) {
      return "";
    }
    int turn = difference == null ? 1 : Math.min(difference.ordinal(), size);
    int fromEnd = size - turn + 1;
    int shown = Math.min(MAX_EXPLAINED, Math.min(turn, fromEnd) + 2);
    return (turn <= fromEnd ? " --head " : " --tail ") + shown;
  }

  /** Writes the case, says so, and returns the input's path as a shell word. */
  private String save(Attempt failure, String directory) {
    CaseFiles files;
    try {
      String where =
          directory != null ? directory : Files.createTempDirectory("countout").toString();
      files = new CaseFiles(where, "counterexample");
    } catch (IOException e) {
      throw Failure.cannotWrite("a temporary directory", e);
    }
    files.write(referee.entry, failure.input());
    section(
        "Saved",
        List.of(Visible.of(files.input().getPath()), Visible.of(files.answer().getPath())));
    return CommandLines.quoted(files.input().getPath());
  }

  /** Returns the part of a text around an offset, with nothing in it invisible. */
  private static String around(String text, int offset) {
    if (text.isEmpty()) {
      return "(nothing)";
    }
    int start = Math.max(0, Math.min(offset - WIDTH / 2, text.length() - WIDTH));
    int end = Math.min(text.length(), start + WIDTH);
    String part = Visible.everyCharacter(text.substring(start, end));
    return (start > 0 ? "..." : "") + part + (end < text.length() ? "..." : "");
  }

  private static String errorLine(String line) {
    int most = 3 * WIDTH;
    String part = line.length() > most ? "..." + line.substring(line.length() - most) : line;
    return Visible.of(part.replace("\t", INDENT));
  }

  private void section(String title, String line) {
    section(title, List.of(line));
  }

  private void section(String title, List<String> lines) {
    shell.println("");
    shell.println(title + ":");
    lines.forEach(line -> shell.println((INDENT + line).stripTrailing()));
  }
}
