package dev.countout.cli.shell;

import dev.countout.queries.io.BadInput;

/** The action that a command line asks for. */
public interface Task {
  /**
   * Runs the task. It throws a failure, such as {@link BadInput}, to end with an exit code other
   * than 0.
   */
  void run(Shell shell);
}
