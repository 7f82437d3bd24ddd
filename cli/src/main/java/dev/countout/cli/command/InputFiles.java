package dev.countout.cli.command;

import dev.countout.cli.shell.Shell;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Source;
import java.util.ArrayList;
import java.util.List;

/** Opens the input of a command, and closes it when the command ends. */
final class InputFiles implements AutoCloseable {
  private final Shell shell;
  private final List<Source> opened = new ArrayList<>();

  InputFiles(Shell shell) {
    this.shell = shell;
  }

  Shell shell() {
    return shell;
  }

  /**
   * Opens the one file among the operands, or standard input if there is none. {@code expected}
   * describes the input to a user who is typing it.
   */
  Source open(List<String> operands, String expected) {
    if (operands.size() > 1) {
      throw new BadInput("found " + operands.size() + " arguments, expected one file");
    }
    Source source = shell.open(operands.isEmpty() ? Source.STANDARD : operands.get(0), expected);
    opened.add(source);
    return source;
  }

  @Override
  public void close() {
    for (Source source : opened) {
      source.close();
    }
  }
}
