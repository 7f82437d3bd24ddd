package dev.countout.judge.run;

/**
 * How one run of a program ended, and what it used.
 *
 * @param ending why the run ended
 * @param exitCode the program's exit code, if it exited by itself
 * @param killedBySignal whether a signal is known to have caused that exit code
 * @param seconds its processor time, or its wall-clock time if the system does not report processor
 *     time
 * @param clockSeconds its wall-clock time
 * @param peakBytes the peak resident memory that was measured, or 0 if none was measured
 */
public record RunSummary(
    Ending ending,
    int exitCode,
    boolean killedBySignal,
    double seconds,
    double clockSeconds,
    long peakBytes) {
  /** Why a run ended: the program exited or crashed, or it exceeded one of its limits. */
  public enum Ending {
    EXITED,
    PROCESSOR_TIME,
    CLOCK_TIME,
    MEMORY,
    OUTPUT,
    FILE_SIZE,
    PROCESSES,
    /** It exited with code 0, but did not write the file that was to be its output. */
    NO_OUTPUT_FILE
  }

  RunSummary withEnding(Ending other) {
    return new RunSummary(other, exitCode, killedBySignal, seconds, clockSeconds, peakBytes);
  }

  public boolean succeeded() {
    return ending == Ending.EXITED && exitCode == 0;
  }
}
