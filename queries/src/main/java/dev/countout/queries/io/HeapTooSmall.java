package dev.countout.queries.io;

/** Says that a list cannot fit in Java's heap, without waiting for the list to fill it. */
public final class HeapTooSmall extends RuntimeException {
  /**
   * The entry of a list at which a reader calls {@link #check}. If the list ends sooner than this,
   * its length was mistyped, and the error should say that instead.
   */
  public static final int CHECK_AT_ENTRY = 10_000;

  private static final long serialVersionUID = 1;

  private final long megabytes;

  private HeapTooSmall(int entries, long megabytes) {
    super("a list of " + entries + " entries needs at least " + megabytes + " MB");
    this.megabytes = megabytes;
  }

  /** Throws this error if the list's values alone are larger than the heap. */
  public static void check(int entries, int valuesPerEntry) {
    long bytes = (long) entries * valuesPerEntry * Integer.BYTES;
    if (bytes > Runtime.getRuntime().maxMemory()) {
      throw new HeapTooSmall(entries, bytes >> 20);
    }
  }

  public long megabytes() {
    return megabytes;
  }
}
