package dev.countout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests {@code judge}, {@code generate} and {@code validate} with a user's problem file. */
@DisabledOnOs(OS.WINDOWS)
class ProblemFilesIT {
  @TempDir Path folder;

  private String problem(String... lines) throws IOException {
    return Files.write(folder.resolve("mine.problem"), List.of(lines)).toString();
  }

  @Test
  void theReportCountsTurnsWithinTheAnswerAndShowsItsGame() throws IOException {
    String problem =
        problem(
            "input: k n",
            "limits: k = 3; n = 7",
            "answer.out: josephus {n} {k} --tail 4",
            "answer.first: josephus {n} 1 --at 1",
            "separator: \"->\"",
            "output: Game 1 of {n}: {out} / {first}");
    Outcome wrong = Outcome.run("judge", problem, "--", "printf", "Game 1 of 7: 7->5->4->1\\n1\\n");
    assertThat(wrong.out())
        .contains("WA", "at turn 6: expected 1, got 4", "josephus 7 3 --tail 4 --explain");
    assertThat(Outcome.run("judge", problem, "--", "printf", "Game 1 of 7: 7 5 1 4\\n1\\n").out())
        .startsWith("PE");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"judge @ -- true", "generate @ --shape k-least", "generate @ --suite @.d"})
  void limitsThatAllowAnInputWithNoAnswerAreAnErrorInTheProblemFile(String line)
      throws IOException {
    String problem =
        problem("input: n k", "limits: 1 <= n <= 9; 0 <= k <= 9", "answer: josephus {n} {k}");
    Outcome result =
        Outcome.run(
            Stream.of(line.split(" "))
                .map(word -> word.replace("@", problem))
                .toArray(String[]::new));
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).containsPattern("mine.problem: cannot answer the input \"\\d 0\"");
  }

  @Test
  void validateChecksABoundOnAValueThatComesBeforeTheSize() throws IOException {
    String problem = problem("input: k,n", "limits: 1 <= k <= n <= 9", "answer: josephus {n} {k}");
    assertThat(Outcome.withInput("3,7\n", "validate", problem).exit()).isZero();
    assertThat(Outcome.withInput("3 7\n", "validate", problem).err()).contains("expected \",\"");
    assertThat(Outcome.withInput("8,7\n", "validate", problem).err()).contains("allows k = 8");
  }
}
