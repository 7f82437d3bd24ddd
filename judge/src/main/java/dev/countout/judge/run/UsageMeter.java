package dev.countout.judge.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Measures the time and memory of a running program and its children, by sampling {@code /proc}. On
 * a system without {@code /proc}, wall-clock time is used in place of processor time, and memory is
 * unknown.
 */
final class UsageMeter {
  /**
   * The interval between searches for the program's processes, which are too slow for every sample.
   */
  private static final double SECONDS_PER_SEARCH = 0.04;

  /** The unit of the times in {@code stat}. */
  private static final double TICKS_PER_SECOND = 100;

  /**
   * Where {@code stat} has a process's user and system time, and then those of its ended children.
   */
  private static final int FIRST_TIME_FIELD = 11;

  private static final Pattern PEAK_MEMORY = Pattern.compile("VmHWM:\\s*(\\d+) kB");

  /** Matches the memory of a process, with each shared page divided among those that share it. */
  private static final Pattern MEMORY_SHARE = Pattern.compile("Pss:\\s*(\\d+) kB");

  private final Child child;
  private final long startNanos = System.nanoTime();

  /** The nanoseconds that each thread has been ready to run but had no core, by the thread's id. */
  private final Map<Long, Long> waitedNanos = new HashMap<>();

  private List<Long> processes;
  private int threads;
  private double nextSearch = SECONDS_PER_SEARCH;
  private long ticks;
  private long peakBytes;
  private long previousTotalBytes;

  UsageMeter(Child child) {
    this.child = child;
    processes = child.firstProcesses();
  }

  void sample() {
    if (!ProcFiles.AVAILABLE) {
      return;
    }
    if (processes.isEmpty() || clockSeconds() > nextSearch) {
      nextSearch = clockSeconds() + SECONDS_PER_SEARCH;
      processes = child.processes();

      sampleTotalMemory();
      sampleWaiting();
    }
    // Parents are read before their children, so a child that exits meanwhile is not counted twice.
    long total = 0;
    for (long process : processes) {
      total +=
          ProcFiles.stat(process).stream()
              .skip(FIRST_TIME_FIELD)
              .limit(4)
              .mapToLong(Long::parseLong)
              .sum();
      peakBytes = Math.max(peakBytes, bytesIn(ProcFiles.read(process, "status"), PEAK_MEMORY));
    }
    ticks = Math.max(ticks, total);
  }

  /**
   * Adds up the memory of several processes. A fork or an exit during the reading changes how
   * shared pages are divided, which can make one total too high. So a total counts only if two
   * samples in a row reach it.
   */
  private void sampleTotalMemory() {
    long total =
        processes.size() < 2
            ? 0
            : processes.stream()
                .mapToLong(
                    process -> bytesIn(ProcFiles.read(process, "smaps_rollup"), MEMORY_SHARE))
                .sum();
    peakBytes = Math.max(peakBytes, Math.min(total, previousTotalBytes));
    previousTotalBytes = total;
  }

  private void sampleWaiting() {
    threads = 0;
    for (long process : processes) {
      for (long thread : ProcFiles.threadsOf(process)) {
        threads++;
        // The file holds the time on a core, the time spent waiting for one, and a count.
        String[] fields = ProcFiles.read(process, "task/" + thread + "/schedstat").split(" ", -1);
        if (fields.length > 1) {
          waitedNanos.put(thread, Long.parseLong(fields[1]));
        }
      }
    }
  }

  private static long bytesIn(String text, Pattern kilobytes) {
    Matcher matcher = kilobytes.matcher(text);
    return matcher.find() ? 1024 * Long.parseLong(matcher.group(1)) : 0;
  }

  double processorSeconds() {
    return ProcFiles.AVAILABLE ? (double) ticks / TICKS_PER_SECOND : clockSeconds();
  }

  double clockSeconds() {
    return (double) (System.nanoTime() - startNanos) / 1e9;
  }

  /** Returns the wall-clock time, less the time that the program has spent waiting for a core. */
  double ownClockSeconds() {
    return clockSeconds()
        - (double) waitedNanos.values().stream().mapToLong(Long::longValue).sum() / 1e9;
  }

  boolean hasTooManyProcesses() {
    return processes.size() > Limits.MAX_PROCESSES || threads > Limits.MAX_THREADS;
  }

  long peakBytes() {
    return peakBytes;
  }
}
