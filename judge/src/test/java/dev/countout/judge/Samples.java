package dev.countout.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** Right programs, and their parts, for BOJ 11025, which asks for the survivor. */
public final class Samples {
  /** A right program in C. It is also valid C++. */
  public static final String C =
      """
      #include <stdio.h>
      int main(void) {
        int n, k, s = 0;
        if (scanf("%d %d", &n, &k) != 2) return 0;
        for (int m = 2; m <= n; m++) s = (s + k) % m;
        printf("%d\\n", s + 1);
        return 0;
      }
      """;

  public static final String PYTHON =
      """
      n, k = map(int, input().split())
      s = 0
      for m in range(2, n + 1): s = (s + k) % m
      print(s + 1)
      """;

  public static final String WRONG = "input(); print(0)\n";
  public static final String RING_PY =
      "def last(n, k):\n    return 1 if n == 1 else (last(n - 1, k) + k - 1) % n + 1\n";
  public static final String MAIN_PY =
      "from ring import last\nprint(last(*map(int, input().split())))\n";
  public static final String RING_C =
      "int last(int n, int k) { return n == 1 ? 1 : (last(n - 1, k) + k - 1) % n + 1; }\n";
  public static final String MAIN_C =
      "#include <stdio.h>\n#include \"ring.h\"\nint main(void) { int n, k; if (scanf(\"%d %d\", &n, &k) == 2) printf(\"%d\\n\", last(n, k)); }\n";
  public static final String RING_H = "int last(int n, int k);\n";
  public static final String RING_JAVA = "package edu; public class Ring { static " + RING_C + "}";
  public static final String MAIN_JAVA =
      "package edu; public class App { public static void main(String[] a) { var in = new java.util.Scanner(System.in); System.out.println(Ring.last(in.nextInt(), in.nextInt())); } }";

  private Samples() {}

  /** Returns the right C program with more code on line 6, just before it prints. */
  public static String cWith(String statement) {
    return C.replace("printf(", statement + " printf(");
  }

  /**
   * Writes files. The arguments after the folder are a path, its text, the next path, and so on.
   */
  public static void write(Path folder, String... pathsAndTexts) {
    try {
      for (int i = 0; i < pathsAndTexts.length; i += 2) {
        Path file = folder.resolve(pathsAndTexts[i]);
        Files.createDirectories(file.getParent());
        Files.writeString(file, pathsAndTexts[i + 1]);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs the commands under "Replay it" in a report, and returns what they print. */
  public static String replay(Path folder, String report) throws IOException {
    String script =
        report
            .lines()
            .dropWhile(line -> !line.equals("Replay it:"))
            .skip(1)
            .takeWhile(line -> !line.isEmpty())
            .collect(Collectors.joining("\n"));
    Process shell =
        new ProcessBuilder("sh", "-c", script)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    return new String(shell.getInputStream().readAllBytes(), UTF_8);
  }
}
