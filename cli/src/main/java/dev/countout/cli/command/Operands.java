package dev.countout.cli.command;

import dev.countout.cli.form.Form;
import dev.countout.cli.form.FormReader;
import dev.countout.cli.form.Input;
import dev.countout.cli.output.Labels;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Source;
import dev.countout.cli.shell.Visible;
import dev.countout.cli.text.ArgumentNumbers;
import dev.countout.cli.text.Names;
import dev.countout.cli.text.Numbers;
import dev.countout.cli.text.TextNumbers;
import dev.countout.cli.text.Token;
import dev.countout.cli.text.Tokenizer;
import java.io.File;
import java.math.BigInteger;
import java.util.List;

/** Where a command's input comes from: its arguments, a file, or standard input. */
final class Operands implements AutoCloseable {
  private final List<String> words;
  private final Shell shell;
  private Source source;

  Operands(List<String> words, Shell shell) {
    this.words = words;
    this.shell = shell;
  }

  /** Returns whether the operands are numbers, as opposed to a file or standard input. */
  boolean areNumbers() {
    return words.size() > 1 || (words.size() == 1 && Token.isNumber(words.get(0)));
  }

  /** Returns the numbers that the operands are, or name. {@code awaited} describes them. */
  Numbers numbers(String awaited) {
    if (!areNumbers()) {
      return TextNumbers.open(source(awaited), shell);
    }
    String first = words.get(0);
    if (Token.isNumber(first) && new File(first).isFile()) {
      shell.note("read " + first + " as a number; for the file of that name, write ./" + first);
    }
    return new ArgumentNumbers(words);
  }

  /** Returns {@link #numbers}, except that a text may give N and K by their labels. */
  Numbers game(String awaited) {
    return areNumbers() ? numbers(awaited) : gameText(awaited);
  }

  /** Returns {@link #game} of the one file, or of standard input. */
  Tokenizer gameText(String awaited) {
    return TextNumbers.openGame(source(awaited), shell);
  }

  /** Reads a lone N, which {@code complete} describes. With names it may be left out. */
  BigInteger size(Labels labels, String complete) {
    if (labels.areNames() && words.isEmpty()) {
      return BigInteger.valueOf(labels.names().size());
    }
    Numbers numbers = numbers("N");
    BigInteger size = numbers.next().asCount("N");
    numbers.requireEnd(complete);
    return size;
  }

  /** Reads the one file, or standard input, by a form. */
  Input input(Form form, String awaited, int mostCases) {
    return FormReader.read(
        form, TextNumbers.open(source(awaited), shell, form.beginsWithWords()), mostCases);
  }

  /** Returns {@link #numbers}, except that a file may also be an order printed as JSON. */
  Numbers order(String awaited) {
    return areNumbers() ? numbers(awaited) : TextNumbers.openOrder(source(awaited), shell);
  }

  /** Opens the one file among the operands, or standard input. */
  Source source(String awaited) {
    if (words.size() > 1) {
      throw Failure.refusal("expected one file, but got " + words.size() + " arguments");
    }
    source = shell.open(words.isEmpty() ? Source.STANDARD : words.get(0), awaited);
    return source;
  }

  /** Reads from one to {@code most} names, and notes the first and the last. */
  List<String> names(String file, List<String> columns, int most) {
    try (Source list = shell.open(file, "a name a line")) {
      List<String> names = Names.read(list, columns, most, shell::note);
      String first = Visible.quoted(names.get(0));
      String last = Visible.quoted(names.get(names.size() - 1));
      note(
          names.size() == 1
              ? "read 1 name, " + first
              : "read " + names.size() + " names, from " + first + " to " + last);
      return names;
    }
  }

  /** Tells the user how the input was read. */
  void note(String message) {
    shell.note(message);
  }

  @Override
  public void close() {
    if (source != null) {
      source.close();
    }
  }
}
