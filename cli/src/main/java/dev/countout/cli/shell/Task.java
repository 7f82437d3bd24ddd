package dev.countout.cli.shell;

/** The action that a command line asks for. */
public interface Task {
  /** Runs the task. It throws a {@link Failure} to end with an exit code other than 0. */
  void run(Shell shell);
}
