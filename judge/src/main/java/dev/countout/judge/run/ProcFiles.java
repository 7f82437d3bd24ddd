package dev.countout.judge.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Reads the files in {@code /proc}, in which Linux describes each running process. */
public final class ProcFiles {
  /** Whether this system has the {@code /proc} files. */
  public static final boolean AVAILABLE = new File("/proc/self/stat").exists();

  private ProcFiles() {}

  /** Returns one file's text, or an empty string if the process is gone or cannot be read. */
  static String read(ProcessHandle process, String name) {
    try (InputStream in = new FileInputStream("/proc/" + process.pid() + "/" + name)) {
      return new String(in.readAllBytes(), ISO_8859_1);
    } catch (IOException unreadable) {
      return "";
    }
  }
}
