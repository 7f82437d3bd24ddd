package dev.countout.bench.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Drains one stream of a program in bounded memory, keeping either its beginning or its end. */
final class Capture implements Runnable {
  private final InputStream stream;
  private final int limit;
  private final Runnable onOverflow;
  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
  private volatile boolean overflowed;

  private Capture(InputStream stream, int limit, Runnable onOverflow) {
    this.stream = stream;
    this.limit = limit;
    this.onOverflow = onOverflow;
  }

  /** Keeps about {@code limit} bytes, and then gives up and says so. */
  static Capture ofBeginning(InputStream stream, int limit, Runnable onOverflow) {
    return new Capture(stream, limit, onOverflow);
  }

  /** Reads to the end, and keeps at least the last {@code limit} bytes. */
  static Capture ofEnd(InputStream stream, int limit) {
    return new Capture(stream, limit, null);
  }

  @Override
  public void run() {
    byte[] buffer = new byte[1 << 13];
    try (stream) {
      for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
        kept.write(buffer, 0, count);
        if (kept.size() > limit && onOverflow != null) {
          overflowed = true;
          onOverflow.run();
          return;
        }
        if (onOverflow == null && kept.size() > 2 * limit) {
          byte[] all = kept.toByteArray();
          kept.reset();
          kept.write(all, all.length - limit, limit);
        }
      }
    } catch (IOException killed) {
      // The stream closes when the program is killed, and what it wrote before that is kept.
    }
  }

  boolean overflowed() {
    return overflowed;
  }

  String text() {
    return kept.toString(UTF_8);
  }
}
