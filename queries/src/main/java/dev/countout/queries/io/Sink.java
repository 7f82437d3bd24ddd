package dev.countout.queries.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Pipe;
import java.util.Locale;
import java.util.function.Consumer;

/** Buffered UTF-8 output. A write error is thrown as a {@link SystemFailure}. */
public final class Sink {
  private static final int CAPACITY = 1 << 16;

  /** The maximum number of values for one call of {@link #numbers}. */
  public static final int MAX_NUMBERS = 256;

  /** The maximum bytes for one number: two for the separator and ten for the digits. */
  private static final int MAX_BYTES_PER_NUMBER = 12;

  private final OutputStream out;
  private final String name;
  private final byte[] bytes = new byte[CAPACITY];
  private final ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  private final long[] digits = new long[MAX_NUMBERS];
  private int size;
  private long flushed;

  /** Creates a sink. {@code name} is what an error calls the stream. */
  public Sink(OutputStream out, String name) {
    this.out = out;
    this.name = name;
  }

  /** Returns the text that {@code writer} puts in a sink. */
  public static String capture(Consumer<Sink> writer) {
    return beginning(writer, Integer.MAX_VALUE);
  }

  /** Returns the first {@code maxBytes} bytes of what {@code writer} puts in a sink, as text. */
  public static String beginning(Consumer<Sink> writer, int maxBytes) {
    ByteArrayOutputStream memory =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void write(byte[] bytes, int offset, int length) {
            super.write(bytes, offset, Math.min(length, maxBytes - count));
          }
        };
    Sink sink = new Sink(memory, "memory");
    writer.accept(sink);
    sink.flush();
    return memory.toString(UTF_8);
  }

  public Sink text(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= 0x80) {
        for (byte b : text.substring(i).getBytes(UTF_8)) {
          put(b);
        }
        break;
      }
      put((byte) c);
    }
    return this;
  }

  private void put(byte b) {
    if (size == CAPACITY) {
      flush();
    }
    bytes[size++] = b;
  }

  /** Writes a number ≥ 0 without allocating any object. */
  public void number(int value) {
    if (size > CAPACITY - MAX_BYTES_PER_NUMBER) {
      flush();
    }
    size = putNumber(size, value);
  }

  /**
   * Writes the first {@code count} values, which are all ≥ 0, with a separator before each one. The
   * separator is one or two ASCII characters, with the first in the low byte.
   *
   * <p>One loop looks the digits up and a second stores them. Two short loops run faster than one
   * long one, because the processor can overlap more of their iterations.
   */
  public void numbers(int separator, int[] values, int count) {
    if (size > CAPACITY - count * MAX_BYTES_PER_NUMBER) {
      flush();
    }
    int separatorLength = separator >> Byte.SIZE == 0 ? 1 : 2;
    boolean allShort = lookUpDigits(values, count);
    int at = size;
    for (int i = 0; i < count; i++) {
      buffer.putShort(at, (short) separator);
      at += separatorLength;
      at = allShort ? Digits.putTrimmed(buffer, at, digits[i]) : putNumber(at, values[i]);
    }
    size = at;
  }

  /** Fills {@link #digits}. Returns false, and stops, if a value has more than eight digits. */
  private boolean lookUpDigits(int[] values, int count) {
    for (int i = 0; i < count; i++) {
      if (values[i] >= Digits.LIMIT) {
        return false;
      }
      digits[i] = Digits.of(values[i]);
    }
    return true;
  }

  private int putNumber(int at, int value) {
    if (value < Digits.LIMIT) {
      return Digits.putTrimmed(buffer, at, Digits.of(value));
    }
    int afterHigh = Digits.putTrimmed(buffer, at, Digits.of(value / Digits.LIMIT));
    return Digits.putAll(buffer, afterHigh, Digits.of(value % Digits.LIMIT));
  }

  /** Returns how many bytes have been written so far. */
  public long position() {
    return flushed + size;
  }

  public void flush() {

    try {
      out.write(bytes, 0, size);
      out.flush();
      flushed += size;
      size = 0;
    } catch (IOException e) {
      throw isClosedPipe(e) ? new OutputClosed() : SystemFailure.cannotWrite(name, e);
    }
  }

  /**
   * Returns whether a write failed because the reader closed the pipe.
   *
   * <p>The JDK gives no error number, and the exception's message is in the user's language. So
   * this method writes to a closed pipe of its own, and compares the two messages.
   */
  private static boolean isClosedPipe(IOException failure) {
    String message = String.valueOf(failure.getMessage());
    try {
      Pipe pipe = Pipe.open();
      try (Pipe.SinkChannel writeEnd = pipe.sink()) {
        pipe.source().close();
        writeEnd.write(ByteBuffer.allocate(1));
      }
    } catch (IOException closedPipe) {
      if (message.equals(closedPipe.getMessage())) {
        return true;
      }
    }
    return message
        .toLowerCase(Locale.ROOT)
        .contains("pipe"); // Windows has several messages for a closed pipe.
  }
}
