package dev.countout.judge;

import dev.countout.queries.io.Monitor;
import java.util.ArrayList;
import java.util.List;

/** A monitor that keeps the notes that it is sent. */
public final class Notes implements Monitor {
  private final List<String> notes = new ArrayList<>();

  @Override
  public synchronized void note(String message) {
    notes.add(message);
  }

  @Override
  public synchronized void noteOnce(String message) {
    if (!notes.contains(message)) {
      note(message);
    }
  }

  /** Returns the notes, one on each line. */
  public synchronized String text() {
    return String.join("\n", notes);
  }
}
