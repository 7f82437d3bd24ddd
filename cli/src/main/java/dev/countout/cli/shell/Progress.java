package dev.countout.cli.shell;

import java.io.PrintStream;
import java.util.function.DoubleConsumer;

/** A bar on standard error, drawn by a thread of its own once work has lasted a second. */
public final class Progress implements DoubleConsumer {
  private static final long DELAY_MILLIS = 1000;
  private static final long REDRAW_MILLIS = 200;
  private static final int CELLS = 24;
  private static final int MAX_LABEL = 34;

  private final Shell shell;
  private final PrintStream err;

  private Boolean forced;
  private Thread painter;
  private String label = "";
  private double total;
  private long startNanos;
  private int columnsDrawn;
  private boolean answering;
  private volatile double done;

  Progress(Shell shell, PrintStream err) {
    this.shell = shell;
    this.err = err;
  }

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

  /** Records more units as done. One thread may call it. */
  @Override
  public void accept(double units) {
    double before = done;
    done = before + units;
  }

  /** Erases the bar, and draws no more until work begins again. */
  synchronized void end() {
    erase();
    if (painter != null) {
      painter.interrupt();
      painter = null;
    }
  }

  /** Makes way for an answer that is about to stream to standard output. */
  synchronized void yieldToAnswer() {
    answering = true;
    erase();
  }

  synchronized void erase() {
    if (columnsDrawn > 0) {
      err.print('\r' + " ".repeat(columnsDrawn) + '\r');
      err.flush();
      columnsDrawn = 0;
    }
  }

  private synchronized boolean isWanted() {
    return forced != null ? forced : shell.isTerminal(Terminals.ERROR);
  }

  private synchronized void draw(boolean answerIsOnScreen) {
    if (!Thread.currentThread().equals(painter) || (answering && answerIsOnScreen)) {
      return;
    }
    String line = line(label, total > 0 ? done / total : 0, (System.nanoTime() - startNanos) / 1e9);
    err.print('\r' + line + " ".repeat(Math.max(0, columnsDrawn - line.length())));
    err.flush();
    columnsDrawn = line.length();
  }

  /** Returns the bar. With nothing known to be done, a marker travels along it instead. */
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
        boolean wanted = isWanted();
        boolean answerIsOnScreen = wanted && shell.isTerminal(Terminals.OUTPUT);
        while (wanted) {
          draw(answerIsOnScreen);
          Thread.sleep(REDRAW_MILLIS);
        }
      } catch (InterruptedException ended) {
        Thread.currentThread().interrupt();
      } catch (OutOfMemoryError tooLittleHeap) {
        // The run can do without a bar, and gives its own advice if it cannot go on either.
      }
    }
  }
}
