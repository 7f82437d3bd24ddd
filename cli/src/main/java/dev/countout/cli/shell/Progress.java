package dev.countout.cli.shell;

import java.io.PrintStream;
import java.util.function.DoubleConsumer;

/**
 * A progress bar on standard error. A background thread starts to draw it after the work has run
 * for one second.
 */
public final class Progress implements DoubleConsumer {
  private static final long DELAY_MILLIS = 1000;
  private static final long REDRAW_MILLIS = 200;
  private static final int CELLS = 24;
  private static final int MAX_LABEL = 34;

  private final Shell shell;
  private final PrintStream err;

  /** True for --progress, false for --no-progress, or null if neither was given. */
  private Boolean forced;

  private Thread painter;
  private String label = "";
  private double total;
  private long startNanos;
  private int columnsDrawn;
  private boolean answerStarted;
  private volatile double done;

  Progress(Shell shell, PrintStream err) {
    this.shell = shell;
    this.err = err;
  }

  /** Turns the bar on or off, whether or not standard error is a terminal. */
  synchronized void force(boolean shown) {
    forced = shown;
  }

  synchronized void begin(String label, double total) {
    relabel(label);
    this.total = total;
    done = 0;
    startNanos = System.nanoTime();
    if (painter == null) {
      painter = new Thread(new Painter(), "progress");
      painter.setDaemon(true);
      painter.start();
    }
  }

  public synchronized void relabel(String label) {
    this.label = label.length() > MAX_LABEL ? label.substring(0, MAX_LABEL) : label;
  }

  /** Adds to the units of work that are done. Only one thread may call this method. */
  @Override
  public void accept(double units) {
    double before = done;
    done = before + units;
  }

  /** Erases the bar, and stops drawing it until {@link #begin} is called again. */
  synchronized void end() {
    erase();
    if (painter != null) {
      painter.interrupt();
      painter = null;
    }
  }

  /**
   * Erases the bar because an answer is about to be written to standard output. If standard output
   * is a terminal, the bar is not drawn again.
   */
  synchronized void eraseBeforeAnswer() {
    answerStarted = true;
    erase();
  }

  synchronized void erase() {
    if (columnsDrawn > 0) {
      err.print('\r' + " ".repeat(columnsDrawn) + '\r');
      err.flush();
      columnsDrawn = 0;
    }
  }

  private synchronized boolean isEnabled() {
    return forced != null ? forced : shell.isTerminal(Shell.ERROR);
  }

  private synchronized void draw(boolean answerIsOnScreen) {
    if (!Thread.currentThread().equals(painter) || (answerStarted && answerIsOnScreen)) {
      return;
    }
    String line = line(label, total > 0 ? done / total : 0, (System.nanoTime() - startNanos) / 1e9);
    err.print('\r' + line + " ".repeat(Math.max(0, columnsDrawn - line.length())));
    err.flush();
    columnsDrawn = line.length();
  }

  /**
   * Returns the text of the bar. If the fraction that is done is zero or unknown, the bar shows a
   * moving marker and the elapsed time.
   */
  static String line(String label, double fraction, double seconds) {
    if (fraction <= 0) {
      int marker = (int) (seconds * 5) % CELLS;
      String bar = ".".repeat(marker) + '#' + ".".repeat(CELLS - 1 - marker);
      return label + " [" + bar + "] " + duration(seconds);
    }
    double part = Math.min(fraction, 1);
    int filled = (int) (part * CELLS);
    String bar = "#".repeat(filled) + ".".repeat(CELLS - filled);
    String left = duration(seconds * (1 - part) / part);
    return label + " [" + bar + "] " + (int) (part * 100) + "%, " + left + " left";
  }

  private static String duration(double seconds) {
    return seconds < 100 ? Math.round(seconds) + " s" : Math.round(seconds / 60) + " min";
  }

  private final class Painter implements Runnable {
    @Override
    public void run() {
      try {
        Thread.sleep(DELAY_MILLIS);
        boolean enabled = isEnabled();
        boolean answerIsOnScreen = enabled && shell.isTerminal(Shell.OUTPUT);
        while (enabled) {
          draw(answerIsOnScreen);
          Thread.sleep(REDRAW_MILLIS);
        }
      } catch (InterruptedException ended) {
        Thread.currentThread().interrupt();
      } catch (OutOfMemoryError tooLittleHeap) {
        // Stop drawing, since the bar is optional. If the main thread also runs out of memory, it
        // reports the error.
      }
    }
  }
}
