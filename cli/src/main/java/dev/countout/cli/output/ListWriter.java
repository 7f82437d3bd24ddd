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
  private final boolean named;

  private final int packedSeparator;

  /** The packed separator that is due before the next item: none at first. */
  private int due;

  private int untilReport = ITEMS_PER_REPORT;

  ListWriter(Sink sink, Layout layout, boolean json, Labels labels, DoubleConsumer progress) {
    this.sink = sink;
    this.layout = layout;
    this.json = json;
    this.labels = labels;
    this.progress = progress;
    named = labels.areNames();

    String separator = layout.separator();
    packedSeparator = separator.charAt(0) | (separator.length() > 1 ? separator.charAt(1) << 8 : 0);
    sink.text(layout.open());
  }

  /** Adds a seat, and always asks for more. */
  @Override
  public boolean accept(int seat) {
    if (named) {
      addText(json ? quotedForJson(labels.of(seat)) : Visible.of(labels.of(seat)));
    } else {
      sink.number(due, (int) labels.toNumber(seat));
      due = packedSeparator;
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
    if (seat.bitLength() < Integer.SIZE) {
      return accept(seat.intValue());
    }
    BigInteger number = labels.toNumber(seat);
    boolean asString = json && number.compareTo(BigInteger.valueOf(MAX_JSON_NUMBER)) > 0;
    addText(asString ? '"' + number.toString() + '"' : number.toString());
    return true;
  }

  public void add(long seat) {
    if (seat == (int) seat) {
      accept((int) seat);
    } else {
      test(BigInteger.valueOf(seat));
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
    sink.text(due == 0 ? "" : layout.separator()).text(text);
    due = packedSeparator;
  }

  private static String quotedForJson(String name) {
    // The escapes that Visible adds are JSON's too, so the name stays whole and the terminal safe.
    return Visible.of(new JsonPrimitive(name).toString());
  }
}
