package dev.countout.judge.run;

/**
 * The resource limits for one run of a program.
 *
 * @param processorSeconds processor time, summed over its threads and child processes
 * @param clockSeconds wall-clock time, less any wait for a core; this limit stops a program that
 *     sleeps or waits
 * @param memoryBytes resident memory
 * @param outputBytes the length of its standard output
 */
public record Limits(
    double processorSeconds, double clockSeconds, long memoryBytes, long outputBytes) {
  public static final long MEGABYTE = 1 << 20;

  /** The memory that a source may use, unless the user chooses another limit. */
  public static final long DEFAULT_MEMORY_BYTES = 2048 * MEGABYTE;

  // These three limits apply to every program that has an Isolation.
  public static final long MAX_FILE_BYTES = 256 * MEGABYTE;
  public static final int MAX_PROCESSES = 100;
  public static final int MAX_THREADS = 2000;

  /** Returns limits that restrict only the wall-clock time. */
  public static Limits ofClock(double seconds) {
    return new Limits(Double.POSITIVE_INFINITY, seconds, Long.MAX_VALUE, Long.MAX_VALUE);
  }

  Limits withAnyOutput() {
    return new Limits(processorSeconds, clockSeconds, memoryBytes, Long.MAX_VALUE);
  }

  /** Returns a limit on processor time that is a little above all that these limits allow. */
  long systemSeconds() {
    double allCores = clockSeconds * Runtime.getRuntime().availableProcessors();
    return (long)
            Math.max(
                0,
                Math.min(
                    Integer.MAX_VALUE,
                    Double.isFinite(processorSeconds) ? processorSeconds : allCores))
        + 2;
  }
}
