package dev.countout.cli;

import java.util.List;
import picocli.CommandLine.Parameters;

/** A command of {@code cli.jar}: it reads an instance and prints an answer. */
abstract class Question {
  /** Numbers, or one file. Each command's synopsis says which. */
  @Parameters(hidden = true)
  List<String> operands = List.of();

  abstract void answer(Run run);

  /** Returns whether an argument begins with a dash, and is neither "-" nor a negative number. */
  static boolean looksLikeOption(String argument) {
    return argument.length() > 1
        && argument.charAt(0) == '-'
        && !Character.isDigit(argument.charAt(1));
  }
}
