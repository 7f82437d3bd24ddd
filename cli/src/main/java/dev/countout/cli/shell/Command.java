package dev.countout.cli.shell;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import java.util.List;

/** A command of {@code cli.jar} or {@code bench.jar}, such as {@code josephus} or {@code judge}. */
public interface Command {
  /** Returns the options that do something in this command. Its help lists them. */
  List<Option> options();

  /** Returns further options that the command accepts, but that its help leaves out. */
  default List<Option> unlistedOptions() {
    return List.of();
  }

  Help help();

  /**
   * Runs the command. It throws a failure, such as {@link BadInput}, to end with an exit code other
   * than 0.
   */
  void run(Arguments arguments, Shell shell);
}
