package dev.countout.cli.judging;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.cli.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes programs for BOJ 11025, which asks for the survivor, and judges them.
 *
 * @param folder where the files are written
 */
public record Sources(Path folder) {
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

  /** Returns the right C program with more code on line 6, just before it prints. */
  public static String cWith(String statement) {
    return C.replace("printf(", statement + " printf(");
  }

  /** Writes a file, and returns its path. */
  public String write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text).toString();
  }

  /** Judges on three cases with N up to 50. */
  public static Outcome judge(String... arguments) {
    return judgeWith("--cases 3 --max-size 50", arguments);
  }

  /** Judges with these options, which are separated by spaces. */
  public static Outcome judgeWith(String options, String... arguments) {
    Stream<String> usual =
        Stream.of(
            ("judge boj-11025 --seed 1 " + Tools.sandboxOption() + " " + options).split(" ", -1));
    return Outcome.run(Stream.concat(usual, Stream.of(arguments)).toArray(String[]::new));
  }

  /** Runs the commands under "Replay it" in a report, and returns what they print. */
  String replay(String report) throws IOException {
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
