package dev.countout.judge.run;

/** An action that runs on {@link #close}, or earlier if a signal such as Ctrl-C stops Countout. */
final class Cleanup {
  private final Runnable action;
  private final Thread hook;

  Cleanup(Runnable action) {
    this.action = action;
    hook = new Thread(action);
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException alreadyExiting) {
      action.run();
      throw alreadyExiting;
    }
  }

  void close() {
    action.run();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException alreadyExiting) {
      // The JVM is already exiting, so the hook also runs the action. Running it twice is safe.
    }
  }
}
