package dev.countout.queries.io;

import java.util.function.DoubleConsumer;

/** Receives the notes and the progress of a piece of work, to show them to the user. */
public interface Monitor {
  /** A monitor that shows nothing. */
  Monitor NONE = new Monitor() {};

  /** Receives a remark that is not part of the answer, such as "skipped line 3". */
  default void note(String message) {}

  /** Receives a note that is shown only the first time that it is sent. */
  default void noteOnce(String message) {}

  /**
   * Begins a stage of work, such as "reading". {@code total} is its size, or 0 if that is unknown.
   * Returns the callback that receives the size of each part as it is finished.
   */
  default DoubleConsumer begin(String label, double total) {
    return finished -> {};
  }
}
