package dev.countout.cli.shell;

/** What a command line asks for. */
public interface Task {
  /** Does it, and throws {@link Failure} for any end but {@link Exit#ANSWERED}. */
  void run(Shell shell);
}
