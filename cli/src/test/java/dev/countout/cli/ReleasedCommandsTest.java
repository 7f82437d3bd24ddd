package dev.countout.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every command and flag of release 1.0.0, which every later release must take. */
class ReleasedCommandsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                | 7 3       | --explain;--html @;--zero-based;-
          josephus 7 3      | a/b/c/d/e/f/g | --explain;--html @;--zero-based;--start 2;--first-out 2;--reverse-every 2;--names -;VIEWS
          josephus 7 --steps=-1,2 | ''  | --start 2
          balloons 3 1 -1 2 | a/b/c     | --explain;--html @;--zero-based;--first-out 2;--names -;VIEWS
          unshuffle 3 1 2 3 | ''        | --explain;--html @
          shuffle 5 2       | ''        | --explain;--html @;--times 2;--cycles;--period
          query             | at 7 3 1  | --zero-based;-
          find-step 1 2 3   | ''        | --start 1;--first-out 1
          find-step 7 --save 2 | ''     | --zero-based
          """)
  void stillAnswers(String command, String input, String own) {
    String views = "--head 2;--tail 2;--survivor;--at 2;--when 2;--turns;--cycles;--period";
    String common =
        "--impl fast;--impl NAIVE;--format judge;--format plain;--format=lines;--format json;"
            + "--output @;--progress;--no-progress;--no-limit;-h;--help;-V;--version";
    List<String> lines = new ArrayList<>();
    for (String flag : own.replace("VIEWS", views).split(";", -1)) {
      lines.add(command + " " + flag);
    }
    for (String flag : common.split(";", -1)) {
      lines.addAll(List.of(command + " " + flag, flag + " " + command));
    }
    for (String line : lines) {
      String[] words =
          Outcome.words(line.strip()).stream()
              .map(word -> word.replace("@", folder.resolve("file").toString()))
              .toArray(String[]::new);
      byte[] bytes = input.replace('/', '\n').getBytes(UTF_8);
      Outcome outcome = Outcome.of(new Main(words), new ByteArrayInputStream(bytes));
      assertThat(outcome.exit()).as(line + ": " + outcome.err()).isZero();
    }
  }
}
