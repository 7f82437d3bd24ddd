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
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that every command and option of releases 1.0.0 and 1.1.0 is still accepted. */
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
          # Added in 1.1.0.
          josephus 7 --steps 2,3,... | '' | --start 2
          josephus 7 --steps primes  | '' | --start 2
          josephus 7 --steps squares | '' | --start 2
          josephus 7 --steps cubes   | '' | --start 2
          josephus 2 --names - --column First | First,Last/a,x/b,y/c,z | --column Last;--start b;--first-out b;--when b
          balloons 3 1 -1 2 --names - --column First | First,Last/a,x/b,y/c,z | --column Last;--first-out b
          find-step 2 1 3      | ''     | --explain;--html @
          find-step 7 --save 2,5 | ''   | --from 2;--explain;--html @
          find-step b a c --names - | a/b/c | --start a
          find-step --save b --names - --column First | First,Last/a,x/b,y/c,z | --from 2
          table 5..7 2..3      | ''     | --survivor;--at 2;--when 2;--period;--start 2;--first-out 2;--reverse-every 2;--zero-based
          table 5 --steps 2,-3 | ''     | --survivor
          """)
  void stillAnswers(String command, String input, String ownFlags) {
    String views = "--head 2;--tail 2;--survivor;--at 2;--when 2;--turns;--cycles;--period";
    String common =
        "--impl fast;--impl NAIVE;--format judge;--format plain;--format=lines;--format json;"
            + "--output @;--progress;--no-progress;--no-limit;-h;--help;-V;--version;"
            + "--encoding windows-1252;--threads 2";
    List<String> lines = new ArrayList<>();
    for (String flag : ownFlags.replace("VIEWS", views).split(";", -1)) {
      lines.add(command + " " + flag);
    }
    for (String flag : common.split(";", -1)) {
      lines.addAll(List.of(command + " " + flag, flag + " " + command));
    }
    for (String line : lines) {
      assertSucceeds(line, input);
    }
  }

  /** These commands take only some of the common flags, so each line is listed in full. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "solve boj-1158",
        "solve boj-1158 - --impl naive --encoding windows-1252 --threads 2 --no-limit",
        "solve boj-1158 --output @ --progress",
        "solve boj-1158 --explain --no-progress",
        "solve boj-1158 --html @",
        "solve --help",
        "problems",
        "problems uva-1394",
        "problems --help",
        "completion"
      })
  void stillRuns(String line) {
    assertSucceeds(line, "7 3");
  }

  /** Runs a command line, where @ is a temporary file. A slash in the input is a line end. */
  private void assertSucceeds(String line, String input) {
    String[] words =
        Outcome.words(line.strip()).stream()
            .map(word -> word.replace("@", folder.resolve("file").toString()))
            .toArray(String[]::new);
    byte[] bytes = input.replace('/', '\n').getBytes(UTF_8);
    Outcome outcome = Outcome.of(new Main(words), new ByteArrayInputStream(bytes));
    assertThat(outcome.exit()).as(line + ": " + outcome.err()).isZero();
  }
}
