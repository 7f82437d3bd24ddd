package dev.countout.cli.shell;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.HeapTooSmall;
import dev.countout.queries.io.NoAnswer;
import dev.countout.queries.io.OutputClosed;
import dev.countout.queries.io.SystemFailure;
import dev.countout.queries.io.Visible;

/** Runs a task. This is the one place where a failure becomes a message and an exit code. */
public final class TaskRunner {
  // The exit codes, which docs/cli.md explains.
  private static final int ANSWERED = 0;
  private static final int NO = 1;
  private static final int REFUSED = 2;
  private static final int BROKEN = 3;

  private TaskRunner() {}

  /** Runs a task on the process's own streams, and ends the process if the task fails. */
  public static void runAndExit(Task task) {
    int code = run(task, Shell.ofProcess());
    // On success, returning from main is faster than System.exit. A signal sets its own exit code.
    if (code != 0 && !isShuttingDown()) {
      System.exit(code);
    }
  }

  /** Runs a task, prints an error if it fails in any way, and returns the exit code. */
  public static int run(Task task, Shell shell) {
    try {
      task.run(shell);
      return ANSWERED;
    } catch (OutputClosed readerHasEnough) {
      return ANSWERED;
    } catch (NoAnswer | CheckFailed no) {
      return report(NO, no.getMessage(), shell);
    } catch (BadInput bad) {
      return report(REFUSED, bad.getMessage(), shell);
    } catch (SystemFailure failure) {
      return report(BROKEN, failure.getMessage(), shell);
    } catch (OutOfMemoryError tooLittleHeap) {
      return report(BROKEN, outOfMemoryMessage("", 0), shell);
    } catch (HeapTooSmall list) {
      return report(
          BROKEN, outOfMemoryMessage(", since " + list.getMessage(), list.megabytes()), shell);
    } catch (RuntimeException | Error bug) {
      return report(BROKEN, "internal error: " + Visible.of(bug.toString()), shell);
    } finally {
      shell.progress().end();
    }
  }

  /**
   * A growing list briefly takes twice its size, so the advice is at least twice what is needed.
   */
  private static String outOfMemoryMessage(String cause, long neededMegabytes) {
    long megabytes = Runtime.getRuntime().maxMemory() >> 20;
    return ("memory ran out at Java's limit of "
            + megabytes
            + " MB"
            + cause
            + "; to raise the limit, run ")
        + Launch.withOption("-Xmx" + Math.max(4 * megabytes, 2 * neededMegabytes) + "m");
  }

  private static int report(int code, String message, Shell shell) {
    shell.progress().end();
    // After Ctrl-C, errors come from the shutdown itself, and would only confuse the user.
    if (!message.isEmpty() && !isShuttingDown()) {
      shell.printToError(code == NO ? message : "error: " + message);
    }
    return code;
  }

  /** Returns whether a signal is ending the process. */
  private static boolean isShuttingDown() {
    try {
      Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
      return false;
    } catch (IllegalStateException shutdownInProgress) {
      return true;
    }
  }
}
