package dev.countout.bench.process;

/**
 * What one run of a program may take.
 *
 * @param seconds its time
 * @param outputBytes its standard output
 */
public record Limits(double seconds, long outputBytes) {
  public static final Limits NONE = new Limits(Double.POSITIVE_INFINITY, Long.MAX_VALUE);
}
