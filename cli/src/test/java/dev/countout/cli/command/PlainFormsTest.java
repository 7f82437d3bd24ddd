package dev.countout.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Outcome;
import dev.countout.cli.shell.Task;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The path that skips picocli must do what picocli's would. */
class PlainFormsTest {
  private static Outcome run(Task task, String input) {
    return Outcome.of(task, new ByteArrayInputStream(input.getBytes(UTF_8)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "-",
        "--impl fast",
        "--impl naive missing.txt",
        "josephus",
        "josephus 7 3",
        "josephus 7 --impl naive 3",
        "josephus 1e12 3 --impl naive",
        "--impl naive balloons 2 -1 -1_0",
        "balloons -",
        "unshuffle",
        "unshuffle query",
        "query",
        "query a b",
        "josephus 7 --steps=-1,2 --format=plain",
        "shuffle 5 2 --times 3 --format LINES",
        "--zero-based josephus 7 --steps -1,2 --head 3 --no-progress",
        "find-step --save 3 7 --start 2"
      })
  void bothPathsAgree(String line) {
    List<String> words = Outcome.words(line);
    for (String input : List.of("7 3", "5\n1 3 5 4 2", "3\n-1 1 1", "at 7 3 2", "")) {
      Task plain = PlainForms.parse(words).orElseThrow();
      assertThat(run(plain, input)).isEqualTo(run(FullForms.parse(words), input));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--impl",
        "--output --explain",
        "--survivor josephus",
        "josephus --survivor=false",
        "in.txt josephus",
        "--impl fast --impl naive",
        "7 3",
        "completion",
        "josephus -h"
      })
  void anythingElseIsLeftToPicocli(String line) {
    Optional<Task> plain = PlainForms.parse(Outcome.words(line));
    assertThat(plain).isEmpty();
  }
}
