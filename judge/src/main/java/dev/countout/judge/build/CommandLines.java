package dev.countout.judge.build;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Builds command lines that the user can paste into a POSIX shell. */
public final class CommandLines {
  private CommandLines() {}

  public static String quoted(List<String> words) {
    return words.stream().map(CommandLines::quoted).collect(joining(" "));
  }

  public static String quoted(String word) {
    return word.matches("[\\w./:=@%+,-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  /** Returns a command line that gives a text to a command as its standard input. */
  public static String piped(String text, String command) {
    String format = text.replace("\\", "\\\\").replace("%", "%%").replace("\n", "\\n");
    return "printf " + (format.startsWith("-") ? "-- " : "") + quoted(format) + " | " + command;
  }

  /** Returns a path in a form that a program cannot mistake for an option. */
  public static String asOperand(String path) {
    return path.startsWith("-") || path.startsWith("@") ? "./" + path : path;
  }
}
