package dev.countout.queries.io;

/** An action that runs on {@link #close}, or earlier if a signal such as Ctrl-C stops Countout. */
public final class Cleanup {
  private final Runnable action;
  private final Thread hook;

  public Cleanup(Runnable action) {
    this.action = action;
    hook = new Thread(action);
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException alreadyExiting) {
      action.run();
      throw alreadyExiting;
    }
  }

  public void close() {
    action.run();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException alreadyExiting) {
      // The JVM is already exiting, so the hook also runs the action. Running it twice is safe.
    }
  }
}
