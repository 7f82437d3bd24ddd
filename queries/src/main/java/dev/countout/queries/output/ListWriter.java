package dev.countout.queries.output;

import com.google.gson.JsonPrimitive;
import dev.countout.core.Permutation;
import dev.countout.core.SeatConsumer;
import dev.countout.queries.io.Sink;
import dev.countout.queries.io.Visible;
import java.math.BigInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;

/** Writes one list as its items arrive. The list is complete only after {@link #close}. */
public final class ListWriter implements SeatConsumer {
  /**
   * The largest value that is written as a JSON number. Larger values are written as strings,
   * because JavaScript and other readers store numbers as doubles and would round them.
   */
  private static final long MAX_JSON_NUMBER = 1L << 53;

  /**
   * The number of items that are written one by one before batching starts, so that a short list
   * never allocates a batch.
   */
  private static final int ITEMS_BEFORE_BATCH = 64;

  private static final int ITEMS_PER_REPORT = 1 << 14;

  private final Sink sink;
  private final Layout layout;
  private final boolean json;
  private final Labels labels;
  private final DoubleConsumer progress;

  /**
   * The separator packed for {@link Sink#numbers}, or 0 if it is not one or two ASCII characters.
   */
  private final int packedSeparator;

  /** The numbers that will be written together, or null while items are written one by one. */
  private int[] batch;

  private int batchSize;
  private long written;
  private long reported;

  ListWriter(Sink sink, Layout layout, boolean json, Labels labels, DoubleConsumer progress) {
    this.sink = sink;
    this.layout = layout;
    this.json = json;
    this.labels = labels;
    this.progress = progress;
    packedSeparator = pack(layout.separator());
    sink.text(layout.open());
  }

  private static int pack(String separator) {
    if (separator.isEmpty() || separator.length() > 2) {
      return 0;
    }
    char first = separator.charAt(0);
    char second = separator.length() > 1 ? separator.charAt(1) : 0;
    return (first | second) < 0x80 ? first | second << Byte.SIZE : 0;
  }

  /** Adds a seat, and always returns true to ask for more. */
  @Override
  public boolean accept(int seat) {
    if (batch == null) {
      writeOne(seat);
      return true;
    }
    batch[batchSize++] = (int) labels.toNumber(seat);
    if (batchSize == Sink.MAX_NUMBERS) {
      writeBatch();
    }
    return true;
  }

  /** Returns a callback that adds each seat, of any size, and always asks for more. */
  public Predicate<BigInteger> forLargeSeats() {
    return seat -> {
      add(seat);
      return true;
    };
  }

  /** Adds a number ≥ 0 of any size. */
  public void add(BigInteger seat) {
    if (seat.bitLength() < Integer.SIZE) {
      accept(seat.intValue());
      return;
    }
    BigInteger number = labels.toNumber(seat);
    boolean asString = json && number.compareTo(BigInteger.valueOf(MAX_JSON_NUMBER)) > 0;
    writeBatch();
    beginItem().text(asString ? '"' + number.toString() + '"' : number.toString());
  }

  public void add(long seat) {
    if (seat == (int) seat) {
      accept((int) seat);
    } else {
      add(BigInteger.valueOf(seat));
    }
  }

  public ListWriter addAll(Permutation numbers) {
    for (int position = 1; position <= numbers.size(); position++) {
      accept(numbers.get(position));
    }
    return this;
  }

  public void close() {
    writeBatch();
    sink.text(layout.close());
  }

  private void writeOne(int seat) {
    if (labels.areNames()) {
      beginItem().text(json ? quotedForJson(labels.of(seat)) : Visible.of(labels.of(seat)));
      return;
    }
    beginItem().number((int) labels.toNumber(seat));
    if (written >= ITEMS_BEFORE_BATCH && packedSeparator != 0) {
      batch = new int[Sink.MAX_NUMBERS];
    }
  }

  /** Counts one more item, and writes the separator before it unless it is the first. */
  private Sink beginItem() {
    countWritten(1);
    return written == 1 ? sink : sink.text(layout.separator());
  }

  private void writeBatch() {
    if (batchSize > 0) {
      sink.numbers(packedSeparator, batch, batchSize);
      countWritten(batchSize);
      batchSize = 0;
    }
  }

  private void countWritten(int items) {
    written += items;
    if (progress != null && written - reported >= ITEMS_PER_REPORT) {
      progress.accept((double) (written - reported));
      reported = written;
    }
  }

  private static String quotedForJson(String name) {
    // The escapes that Visible adds are also valid in JSON. So a JSON reader gets the exact name,
    // and no control character reaches the terminal.
    return Visible.of(new JsonPrimitive(name).toString());
  }
}
