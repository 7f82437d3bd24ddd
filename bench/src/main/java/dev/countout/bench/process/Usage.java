package dev.countout.bench.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a running program has used, sampled from {@code /proc}. Where there is none, its time is
 * that of the clock, and its memory is unknown.
 */
final class Usage {
  /** Finding a program's children and threads is slow, so it is done for one sample in so many. */
  private static final int SAMPLES_PER_SURVEY = 16;

  /** A program with many busy threads keeps itself waiting, so only so much waiting is forgiven. */
  private static final double MOST_WAITING = 0.8;

  private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+) kB");

  private final Process process;
  private final long start = System.nanoTime();
  private List<ProcessHandle> family;
  private int samples;
  private long peakBytes;
  private long waitedNanos;

  Usage(Process process) {
    this.process = process;
    family = List.of(process.toHandle());
  }

  void sample() {
    if (++samples % SAMPLES_PER_SURVEY == 0) {
      survey();
    }
    long bytes = 0;
    for (ProcessHandle member : family) {
      Matcher peak = PEAK.matcher(read(folder(member).resolve("status")));
      bytes += peak.find() ? 1024 * Long.parseLong(peak.group(1)) : 0;
    }
    peakBytes = Math.max(peakBytes, bytes);
  }

  /**
   * Finds the children, and the longest that any thread has been ready to run with no core free.
   */
  private void survey() {
    family = Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
    for (ProcessHandle member : family) {
      File[] threads = folder(member).resolve("task").toFile().listFiles();
      for (File thread : Objects.requireNonNullElse(threads, new File[0])) {
        String[] times = read(thread.toPath().resolve("schedstat")).split(" ", -1);
        waitedNanos = Math.max(waitedNanos, times.length > 2 ? Long.parseLong(times[1]) : 0);
      }
    }
  }

  boolean isPast(double limit) {
    if (seconds() > limit) {
      survey();
    }
    return seconds() > limit;
  }

  double seconds() {
    double elapsed = (double) (System.nanoTime() - start);
    return (elapsed - Math.min((double) waitedNanos, MOST_WAITING * elapsed)) / 1e9;
  }

  long peakBytes() {
    return peakBytes;
  }

  private static Path folder(ProcessHandle member) {
    return Path.of("/proc", Long.toString(member.pid()));
  }

  private static String read(Path file) {
    try {
      return Files.readString(file, ISO_8859_1);
    } catch (IOException goneOrNoSuchSystem) {
      return "";
    }
  }
}
