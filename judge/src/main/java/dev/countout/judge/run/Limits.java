package dev.countout.judge.run;

/**
 * The resource limits for one run of a program.
 *
 * @param processorSeconds processor time, summed over its threads and child processes
 * @param clockSeconds wall-clock time; this limit stops a program that sleeps or waits
 * @param memoryBytes resident memory
 * @param outputBytes the length of its standard output
 */
public record Limits(
    double processorSeconds, double clockSeconds, long memoryBytes, long outputBytes) {
  public static final long MEGABYTE = 1 << 20;

  /** Returns limits that restrict only the wall-clock time. */
  public static Limits ofClock(double seconds) {
    return new Limits(Double.POSITIVE_INFINITY, seconds, Long.MAX_VALUE, Long.MAX_VALUE);
  }
}
