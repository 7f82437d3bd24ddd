package dev.countout.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Pipe;
import java.util.Locale;
import java.util.function.Consumer;

/** A buffer of UTF-8 on its way out, whose write errors are {@link Failure}s. */
public final class Sink {
  private static final int CAPACITY = 1 << 16;

  /** The most that {@link #number} writes: a separator, two digits and eight more. */
  private static final int ROOM_FOR_NUMBER = 16;

  private static final int EIGHT_DIGITS = 100_000_000;
  private static final long ASCII_ZEROS = 0x3030303030303030L;

  /** The digits of each value below 10^4, one to a byte and the first in the low byte. */
  private static final int[] FOUR_DIGITS = fourDigits();

  private final OutputStream out;
  private final String name;
  private final byte[] bytes = new byte[CAPACITY];
  private final ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  private int size;
  private long flushed;

  /** The bar that must make way before the first write, or null. */
  private Progress bar;

  Sink(OutputStream out, String name, Progress bar) {
    this.out = out;
    this.name = name;
    this.bar = bar;
  }

  /** Returns the text that {@code writer} puts in a sink. */
  public static String capture(Consumer<Sink> writer) {
    return beginning(writer, Integer.MAX_VALUE);
  }

  /** Returns {@link #capture}, but holds no more than so many bytes of it. */
  public static String beginning(Consumer<Sink> writer, int most) {
    ByteArrayOutputStream memory =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void write(byte[] bytes, int offset, int length) {
            super.write(bytes, offset, Math.min(length, most - count));
          }
        };
    Sink sink = new Sink(memory, "memory", null);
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

  /**
   * Writes a separator and a number ≥ 0, with no object made. The separator is up to two ASCII
   * characters, the first in the low byte, or 0 for none.
   */
  public void number(int separator, int value) {
    if (size > CAPACITY - ROOM_FOR_NUMBER) {
      flush();
    }
    int at = size;
    bytes[at] = (byte) separator;
    bytes[at + 1] = (byte) (separator >> Byte.SIZE);
    at += (Integer.SIZE + 7 - Integer.numberOfLeadingZeros(separator)) >> 3;
    if (value < EIGHT_DIGITS) {
      size = putWithoutLeadingZeros(at, value);
    } else {
      at = putWithoutLeadingZeros(at, value / EIGHT_DIGITS);
      words.putLong(at, eightDigits(value % EIGHT_DIGITS) | ASCII_ZEROS);
      size = at + Long.BYTES;
    }
  }

  private int putWithoutLeadingZeros(int at, int value) {
    long digits = eightDigits(value);
    int zeroBits = Long.numberOfTrailingZeros(digits | 1L << 56) & -Byte.SIZE;
    words.putLong(at, (digits | ASCII_ZEROS) >>> zeroBits);
    return at + Long.BYTES - (zeroBits >> 3);
  }

  /** Returns the digits of a value below 10^8, one to a byte and the first in the low byte. */
  private static long eightDigits(int value) {
    int high = value / FOUR_DIGITS.length;
    return FOUR_DIGITS[high] | (long) FOUR_DIGITS[value - high * FOUR_DIGITS.length] << 32;
  }

  private static int[] fourDigits() {
    int[] table = new int[10_000];
    for (int value = 1; value < table.length; value++) {
      table[value] = table[value / 10] >>> Byte.SIZE | (value % 10) << 24;
    }
    return table;
  }

  /** Returns how many bytes have been written so far. */
  public long position() {
    return flushed + size;
  }

  public void flush() {
    if (bar != null) {
      bar.yieldToAnswer();
      bar = null;
    }
    try {
      out.write(bytes, 0, size);
      out.flush();
      flushed += size;
      size = 0;
    } catch (IOException e) {
      throw isClosedPipe(e) ? new Failure(Exit.ANSWERED, "") : Failure.cannotWrite(name, e);
    }
  }

  /**
   * The JDK gives no error number, and the message is in the user's language. So this breaks a pipe
   * of its own, and compares the messages.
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
        .contains("pipe"); // Windows has several messages for it.
  }
}
