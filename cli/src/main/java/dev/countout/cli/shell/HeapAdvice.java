package dev.countout.cli.shell;

import java.util.HashMap;
import java.util.Map;

/**
 * Gathers what a run expects to hold, so that it can name an {@code -Xmx} if the heap runs out.
 * That may happen while reading, so the costs of solving must be told before.
 */
public final class HeapAdvice {
  /** Some collectors keep a third of the heap from large arrays. */
  private static final double HEADROOM = 1.6;

  private static final long MEGABYTE = 1 << 20;
  private static final long BASE = 32 * MEGABYTE;

  private final Map<Source, Double> texts = new HashMap<>();
  private double bytesPerSeat;
  private double seats;
  private double bytesPerValue;
  private double values;

  HeapAdvice() {}

  /** Expects so many more bytes for each seat. */
  public void addPerSeat(double bytes) {
    bytesPerSeat += bytes;
  }

  /** Expects so many more bytes for each note or card, if the input turns out to list any. */
  public void addPerValue(double bytes) {
    bytesPerValue += bytes;
  }

  /** Expects so many notes or cards, each of which is a seat too. */
  public void expectValues(int count) {
    values = count;
    expectSeats(count);
  }

  /** Expects at least so many seats. */
  public void expectSeats(double count) {
    seats = Math.max(seats, count);
  }

  /** Expects so many bytes for each byte of a text that does not say how many values it has. */
  public void expectText(Source text, double bytesPerByte) {
    texts.put(text, bytesPerByte);
  }

  String advice() {
    double held = seats * bytesPerSeat + values * bytesPerValue;
    for (Map.Entry<Source, Double> text : texts.entrySet()) {
      held += text.getValue() * text.getKey().measure();
    }
    double needed = BASE + HEADROOM * held;
    double bytes = Math.max(needed, 2.0 * Runtime.getRuntime().maxMemory());
    long megabytes = (long) Math.ceil(bytes / MEGABYTE);
    String size = megabytes < 4096 ? megabytes + "m" : (megabytes + 1023) / 1024 + "g";
    return "too little memory; run it again as java -Xmx" + size + " -jar ...";
  }
}
