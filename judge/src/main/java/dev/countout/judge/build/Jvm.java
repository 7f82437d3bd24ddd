package dev.countout.judge.build;

import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Platform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What Java and Kotlin share. Their programs run on the JDK that runs Countout. */
final class Jvm {
  static final Path HOME = Path.of(System.getProperty("java.home"));

  private Jvm() {}

  /**
   * Returns the JDK's folders. conda keeps a JDK in lib/jvm, and the libraries that it uses in lib.
   */
  static List<Path> folders() {
    return List.of(
        HOME.getParent() != null && HOME.getParent().endsWith("lib") ? HOME.getParent() : HOME);
  }

  /** Returns the command that starts a JVM with these arguments after its options. */
  static List<String> command(Workshop shop, String... arguments) {
    // The JVM itself takes about 48 MB. With a small young generation, one array can fill the rest.
    long megabytes = shop.build().memoryBytes() / Limits.MEGABYTE;
    long heap = Math.max(8, megabytes - megabytes / 32 - 48);
    List<String> command =
        new ArrayList<>(
            List.of(
                Workshop.JAVA,
                "-Xss" + Platform.WANTED_STACK_KILOBYTES / 1024 + "m",
                "-Xmx" + heap + "m",
                "-DONLINE_JUDGE=true"));
    Stream.of(
            "-XX:+UseSerialGC",
            "-XX:NewRatio=9",
            "-XX:-UsePerfData",
            "-Djava.io.tmpdir=.",
            "-Duser.home=.")
        .forEach(option -> command.add(Workshop.UNSHOWN + option));
    command.addAll(List.of(arguments));
    return command;
  }

  static boolean ranOutOfHeap(String errors) {
    return errors.contains("java.lang.OutOfMemoryError: Java heap space");
  }
}
