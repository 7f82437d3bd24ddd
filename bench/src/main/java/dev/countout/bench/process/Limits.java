package dev.countout.bench.process;

/**
 * The most that one run of a program may use.
 *
 * @param processorSeconds processor time, summed over its threads and child processes
 * @param clockSeconds time on the clock, which stops a program that sleeps or waits
 * @param memoryBytes resident memory
 * @param outputBytes the length of its standard output
 */
public record Limits(
    double processorSeconds, double clockSeconds, long memoryBytes, long outputBytes) {
  public static final long MEGABYTE = 1 << 20;

  /** Returns limits on nothing but the time on the clock. */
  public static Limits ofClock(double seconds) {
    return new Limits(Double.POSITIVE_INFINITY, seconds, Long.MAX_VALUE, Long.MAX_VALUE);
  }
}
