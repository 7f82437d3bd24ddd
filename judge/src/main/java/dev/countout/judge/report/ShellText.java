package dev.countout.judge.report;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Builds command lines that the user can paste into a POSIX shell. */
final class ShellText {
  private ShellText() {}

  static String quoted(List<String> words) {
    return words.stream().map(ShellText::quoted).collect(joining(" "));
  }

  static String quoted(String word) {
    return word.matches("[\\w./:=@%+,-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  /** Returns a command line that gives a text to a command as its standard input. */
  static String piped(String text, String command) {
    String format = text.replace("\\", "\\\\").replace("%", "%%").replace("\n", "\\n");
    return "printf " + (format.startsWith("-") ? "-- " : "") + quoted(format) + " | " + command;
  }

  /** Returns a path in a form that a program cannot mistake for an option. */
  static String asOperand(String path) {
    return path.startsWith("-") || path.startsWith("@") ? "./" + path : path;
  }
}
