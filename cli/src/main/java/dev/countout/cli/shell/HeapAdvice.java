package dev.countout.cli.shell;

import java.util.List;

/**
 * Names an {@code -Xmx} that will do, once the heap has run out. That may happen before N is read,
 * so the estimate is the larger of two: one from N, and one from the words of the input.
 */
final class HeapAdvice {
  /** Some collectors keep a third of the heap from large arrays. */
  private static final double HEADROOM = 1.6;

  private static final long MEGABYTE = 1 << 20;
  private static final long BASE = 32 * MEGABYTE;

  private HeapAdvice() {}

  static String of(double bytesForN, double bytesPerWord, List<Source> inputs) {
    double held = bytesForN;
    for (Source input : inputs) {
      held = Math.max(held, bytesPerWord * input.estimateWords());
    }
    double bytes = Math.max(BASE + HEADROOM * held, 2.0 * Runtime.getRuntime().maxMemory());
    long megabytes = (long) Math.ceil(bytes / MEGABYTE);
    String size = megabytes < 4096 ? megabytes + "m" : (megabytes + 1023) / 1024 + "g";
    return "too little memory; run it again as " + Launch.withOption("-Xmx" + size);
  }
}
