package dev.countout.judge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A program that misbehaves. The first argument chooses how, and the second is a folder that the
 * program may write to.
 */
public final class MisbehavingProgram {
  private static final int MEGABYTE = 1 << 20;

  private MisbehavingProgram() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path folder = Path.of(arguments[1]);
    switch (arguments[0]) {
      case "floods" -> {
        for (int written = 0; written < 1024; written++) {
          System.out.write(new byte[MEGABYTE]);
        }
      }
      case "complains" -> {
        System.err.print("x".repeat(30 * MEGABYTE) + "\nlast \u001b[2J words");
        System.exit(7);
      }
      case "abandons" -> {
        Process child = new ProcessBuilder(command("hangs", "")).inheritIO().start();
        Files.createFile(folder.resolve(Long.toString(child.pid())));
      }
      default -> Thread.sleep(600_000);
    }
    System.out.flush();
  }

  /** Returns the command that runs this program in a JVM that starts quickly. */
  static String[] command(String behaviour, String folder) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String main = MisbehavingProgram.class.getName();
    return new String[] {
      java,
      "-XX:TieredStopAtLevel=1",
      "-XX:-UsePerfData",
      "-cp",
      "target/test-classes",
      main,
      behaviour,
      folder
    };
  }
}
