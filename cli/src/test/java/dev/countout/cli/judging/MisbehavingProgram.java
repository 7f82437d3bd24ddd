package dev.countout.cli.judging;

import java.io.File;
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
      case "binary" -> System.out.write(new byte[] {0, -1, 27, '\t', '9'});
      case "fails-once" -> {
        boolean first = new File(folder.toFile(), "ran").createNewFile();
        System.out.println(first ? "oops" : "<3, 6, 2, 7, 5, 1, 4>");
      }
      case "abandons", "waits" -> {
        Process child =
            new ProcessBuilder(BuggyProgram.command(MisbehavingProgram.class, "hangs", ""))
                .inheritIO()
                .start();
        Files.createFile(folder.resolve(Long.toString(child.pid())));
        if (arguments[0].equals("waits")) {
          child.waitFor();
        }
      }
      default -> Thread.sleep(600_000);
    }
    System.out.flush();
  }
}
