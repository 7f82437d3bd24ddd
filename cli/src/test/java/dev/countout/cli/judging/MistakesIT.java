package dev.countout.cli.judging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Outcome;
import dev.countout.judge.Verdict;
import dev.countout.problems.Game;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Checks that the judge accepts right programs and catches wrong ones. They run as real processes.
 */
@Execution(ExecutionMode.CONCURRENT)
class MistakesIT {
  @TempDir Path folder;

  private Outcome judge(Game problem, String mistake, int cases) {
    List<String> line =
        new ArrayList<>(List.of("judge", problem.toString(), "--seed", "1", "--time-limit", "60"));
    line.addAll(List.of("--cases", "" + cases, "--save", folder + "/saved", "--"));
    line.addAll(BuggyProgram.command(BuggyProgram.class, problem.toString(), mistake));
    return Outcome.run(line.toArray(String[]::new));
  }

  @ParameterizedTest
  @EnumSource
  void aRightProgramIsAccepted(Game problem) {
    Outcome result = judge(problem, "none", 25);
    assertThat(result.exit()).isZero();
    assertThat(result.err()).isEmpty();
    assertThat(result.out())
        .startsWith("AC (accepted) on all 25 cases, seed 1\nThe slowest case, ");
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({
    "JOSEPHUS,  comma,           PE, 1",
    "JOSEPHUS,  stops-counting,  WA, 4",
    "JOSEPHUS,  byte,            WA, 257",
    "BALLOONS,  empty-circle,    RE, 1",
    "BALLOONS,  by-note,         WA, 2",
    "BALLOONS,  remainder,       RE, 3",
    "BALLOONS,  left-like-right, WA, 3",
    "BALLOONS,  short-array,     RE, 101",
    "UNSHUFFLE, distinct,        WA, 3",
    "UNSHUFFLE, allows-n,        WA, 4",
    "UNSHUFFLE, swapped,         WA, 5",
    "UNSHUFFLE, small-k,         WA, 513"
  })
  void aMistakeIsCaughtAndShrunk(Game problem, String mistake, Verdict verdict, int smallest)
      throws IOException {
    Outcome result = judge(problem, mistake, 100);
    assertThat(result.exit()).isOne();
    assertThat(result.out()).startsWith(verdict + " ").doesNotContain("does not repeat");
    assertThat(result.out().strip().lines().reduce((a, b) -> b).orElseThrow())
        .contains(problem + " ", "--explain");
    Path saved = folder.resolve("saved/counterexample.in");
    assertThat(Files.readString(saved)).matches("(?s)" + smallest + "\\s.*");
    assertThat(Outcome.run("validate", problem.toString(), saved.toString()).exit()).isZero();
    assertThat(passes(problem, mistake, saved.toFile())).isFalse();
    assertThat(passes(problem, "none", saved.toFile())).isTrue();

    Outcome.run("generate", problem.toString(), "--seed", "1", "--suite", folder + "/suite");
    File[] suite = folder.resolve("suite").toFile().listFiles((dir, name) -> name.endsWith(".in"));
    Arrays.sort(suite, Comparator.reverseOrder());
    boolean caught = false;
    for (int i = 0; i < suite.length && !caught; i++) {
      // Alternate between the largest and smallest cases, since a mistake shows on one or the
      // other.
      caught = !passes(problem, mistake, suite[i % 2 == 0 ? i / 2 : suite.length - 1 - i / 2]);
    }
    assertThat(caught).isTrue();
  }

  /**
   * Returns whether the program's output for an input matches the .out file. This check uses none
   * of the judge's own code.
   */
  private static boolean passes(Game problem, String mistake, File input) throws IOException {
    Process process =
        new ProcessBuilder(BuggyProgram.command(BuggyProgram.class, problem.toString(), mistake))
            .redirectInput(input)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    String expected = Files.readString(Path.of(input.getPath().replaceAll("in$", "out")));
    return printed.strip().equals(expected.strip());
  }
}
