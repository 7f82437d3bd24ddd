package dev.countout.judge.run;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Measures the time and memory of a running program and its children, by sampling {@code /proc}. On
 * a system without {@code /proc}, wall-clock time is used in place of processor time, and memory is
 * unknown.
 */
final class UsageMeter {
  /**
   * The interval between listings of the child processes. Listing is too slow to do for every
   * sample.
   */
  private static final double SECONDS_PER_LISTING = 0.04;

  /** The unit of the times in {@code /proc/PID/stat}. */
  private static final double TICKS_PER_SECOND = 100;

  /** Matches a process's user and system time, and then those of the children it has waited for. */
  private static final Pattern TIMES =
      Pattern.compile("(?s).*\\) (?:\\S+ ){11}(\\d+) (\\d+) (\\d+) (\\d+) ");

  private static final Pattern PEAK_MEMORY = Pattern.compile("VmHWM:\\s*(\\d+) kB");

  /** Matches the memory of a process, with each shared page divided among those that share it. */
  private static final Pattern MEMORY_SHARE = Pattern.compile("Pss:\\s*(\\d+) kB");

  private final Process root;
  private final long startNanos = System.nanoTime();
  private List<ProcessHandle> descendants = List.of();
  private double nextListing;
  private long ticks;
  private long peakBytes;
  private long previousTotalBytes;

  /** Starts to measure. {@code root} is the {@link ShellWrapper}, so its memory is not counted. */
  UsageMeter(Process root) {
    this.root = root;
  }

  void sample() {
    if (!ProcFiles.AVAILABLE) {
      return;
    }
    if (descendants.isEmpty() || clockSeconds() > nextListing) {
      nextListing = clockSeconds() + SECONDS_PER_LISTING;
      descendants = root.descendants().toList();
      sampleTotalMemory();
    }
    // Parents are read before their children, so a child that exits meanwhile is not counted twice.
    long total = ticksOf(root.toHandle());
    for (ProcessHandle process : descendants) {
      total += ticksOf(process);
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
        descendants.size() < 2
            ? 0
            : descendants.stream()
                .mapToLong(
                    process -> bytesIn(ProcFiles.read(process, "smaps_rollup"), MEMORY_SHARE))
                .sum();
    peakBytes = Math.max(peakBytes, Math.min(total, previousTotalBytes));
    previousTotalBytes = total;
  }

  private static long ticksOf(ProcessHandle process) {
    Matcher times = TIMES.matcher(ProcFiles.read(process, "stat"));
    return times.lookingAt()
        ? IntStream.rangeClosed(1, 4).mapToLong(group -> Long.parseLong(times.group(group))).sum()
        : 0;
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

  long peakBytes() {
    return peakBytes;
  }
}
