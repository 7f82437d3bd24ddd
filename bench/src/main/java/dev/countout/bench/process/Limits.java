package dev.countout.bench.process;

/**
 * What one run of a program may take.
 *
 * @param seconds its time
 * @param memoryBytes its peak of resident memory
 * @param outputBytes its standard output
 */
public record Limits(double seconds, long memoryBytes, long outputBytes) {
  public static final long MEGABYTE = 1 << 20;

  public static Limits ofSeconds(double seconds) {
    return new Limits(seconds, Long.MAX_VALUE, Long.MAX_VALUE);
  }
}
