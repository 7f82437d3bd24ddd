package dev.countout.bench.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.bench.Bench;
import dev.countout.bench.process.Program;
import dev.countout.bench.process.Run;
import dev.countout.cli.form.Input;
import dev.countout.cli.problem.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plain C++ solutions of every problem, which use nothing of Countout. The tests take a sample of
 * them, or with {@code -Dproof.all=true} every one.
 */
@Execution(ExecutionMode.CONCURRENT)
class ProofIT {
  private static final Path SOURCES = Path.of("src/test/resources/proof");
  private static final int EVERY = Boolean.getBoolean("proof.all") ? 1 : 7;

  /** The most cases and entries of lists in a counterexample, unless the fault needs more. */
  private static final int FEW = 12;

  private static final Map<String, Integer> NEEDED =
      Map.of(
          "boj-21315,k-below-nine",
          1 + 513,
          "cses-2164,short-array",
          100_000,
          "boj-2346,short-array",
          1 + 1000,
          "kattis-eenymeeny,short-array",
          1 + 100);

  @TempDir static Path folder;

  @BeforeAll
  static void build() {
    Tools.require("g++");
    List<String> compiler =
        List.of(
            "g++",
            "-std=c++17",
            "-O2",
            "-Wall",
            "-Wextra",
            "-Werror",
            "-o",
            folder + "/solutions",
            SOURCES + "/solutions.cpp");
    assertThat(Program.<String>runTool(compiler, 300, Run::beginningOfErrors)).isEmpty();
  }

  private static Stream<String> sample(List<String> all) {
    return IntStream.range(0, all.size()).filter(i -> i % EVERY == 0).mapToObj(all::get);
  }

  static Stream<String> ids() {
    return sample(Catalogue.ids());
  }

  static Stream<String> mistakes() throws IOException {
    return sample(Files.readAllLines(SOURCES.resolve("mistakes.csv")));
  }

  private static Bench judge(String id, String mistake, Path saved) {
    return Bench.run(
        "judge",
        id,
        "--seed",
        "1",
        "--time-limit",
        "20",
        "--save",
        saved.toString(),
        "--",
        folder + "/solutions",
        id,
        mistake);
  }

  @ParameterizedTest
  @MethodSource("ids")
  void aRightSolutionPasses(String id, @TempDir Path saved) {
    Bench result = judge(id, "none", saved);
    assertThat(result.exit()).as(result.out() + result.err()).isZero();
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void aMistakeIsCaughtAndShrunkToALegalInput(String row, @TempDir Path saved) throws IOException {
    String[] cells = row.split(",", -1);
    Bench result = judge(cells[0], cells[1], saved);
    assertThat(result.exit()).as(row + ": " + result.out() + result.err()).isOne();
    assertThat(result.out()).contains("Replay it:");
    Path smallest = saved.resolve("counterexample.in");
    assertThat(Bench.run("validate", cells[0], smallest.toString()).err()).isEmpty();
    Input input = Catalogue.find(cells[0]).parse(Files.readString(smallest));
    assertThat(input.length())
        .as(row + ": " + result.out())
        .isLessThanOrEqualTo(NEEDED.getOrDefault(row, FEW));
  }
}
