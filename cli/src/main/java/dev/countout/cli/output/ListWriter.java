package dev.countout.cli.output;

import com.google.gson.JsonPrimitive;
import dev.countout.cli.shell.Sink;
import dev.countout.cli.shell.Visible;
import dev.countout.core.Permutation;
import dev.countout.core.SeatConsumer;
import java.math.BigInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;

/** Writes one list as its items arrive. */
public final class ListWriter implements SeatConsumer, Predicate<BigInteger> {
  /** JavaScript and others read JSON numbers as doubles, which are exact up to here. */
  private static final long MAX_JSON_NUMBER = 1L << 53;

  private static final int ITEMS_PER_REPORT = 1 << 14;

  private final Sink sink;
  private final Layout layout;
  private final boolean json;
  private final Labels labels;
  private final DoubleConsumer progress;

  /** The separator in the form that {@link Sink#number} takes, or 0 if it has no such form. */
  private final int packedSeparator;

  /** Whether items can take the fast path, which needs numbers and a packed separator. */
  private final boolean fast;

  private boolean started;

  private int untilReport = ITEMS_PER_REPORT;

  ListWriter(Sink sink, Layout layout, boolean json, Labels labels, DoubleConsumer progress) {
    this.sink = sink;
    this.layout = layout;
    this.json = json;
    this.labels = labels;
    this.progress = progress;
    packedSeparator = pack(layout.separator());
    fast = packedSeparator != 0 && !labels.areNames();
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

  /** Adds a seat, and always asks for more. */
  @Override
  public boolean accept(int seat) {
    if (fast) {
      sink.number(started ? packedSeparator : 0, (int) labels.toNumber(seat));
      started = true;
    } else {
      addText(
          json && labels.areNames() ? quotedForJson(labels.of(seat)) : Visible.of(labels.of(seat)));
    }
    if (--untilReport == 0) {
      untilReport = ITEMS_PER_REPORT;
      if (progress != null) {
        progress.accept(ITEMS_PER_REPORT);
      }
    }
    return true;
  }

  /** Adds a number ≥ 0 of any size, and always asks for more. */
  @Override
  public boolean test(BigInteger seat) {
    add(seat);
    return true;
  }

  /** Adds a number ≥ 0 of any size. */
  public void add(BigInteger seat) {
    if (seat.bitLength() < Integer.SIZE) {
      accept(seat.intValue());
      return;
    }
    BigInteger number = labels.toNumber(seat);
    boolean asString = json && number.compareTo(BigInteger.valueOf(MAX_JSON_NUMBER)) > 0;
    addText(asString ? '"' + number.toString() + '"' : number.toString());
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
    sink.text(layout.close());
  }

  private void addText(String text) {
    sink.text(started ? layout.separator() : "").text(text);
    started = true;
  }

  private static String quotedForJson(String name) {
    // The escapes that Visible adds are JSON's too, so the name stays whole and the terminal safe.
    return Visible.of(new JsonPrimitive(name).toString());
  }
}
