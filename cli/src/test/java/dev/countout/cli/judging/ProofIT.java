package dev.countout.cli.judging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Outcome;
import dev.countout.judge.Tools;
import dev.countout.judge.run.Program;
import dev.countout.judge.run.Run;
import dev.countout.problems.Catalogue;
import dev.countout.problems.form.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
 * Tests the judge with independent C++ solutions of every problem, which share no code with
 * Countout. By default only a sample is tested. Use {@code -Dproof.all=true} to test them all.
 */
@Execution(ExecutionMode.CONCURRENT)
class ProofIT {
  private static final Path SOURCES = Path.of("src/test/resources/proof");
  private static final int EVERY = Boolean.getBoolean("proof.all") ? 1 : 7;

  /** The maximum number of cases plus list entries in a typical counterexample. */
  private static final int MAX_LENGTH = 12;

  /** How far a typical counterexample's N may be above the smallest legal N. */
  private static final int MAX_EXTRA_SIZE = 9;

  /** The exact N of the counterexample, for mistakes that first show at a large N. */
  private static final Map<String, Long> NEEDED_SIZE =
      Map.of(
          "boj-1179,int32",
          1L << 31,
          "boj-12873,int32",
          1292L,
          "cses-2164,float",
          (1L << 24) + 1,
          "uva-10015,short-sieve",
          3247L);

  /** The exact length of the counterexample, for mistakes that only show on a long input. */
  private static final Map<String, Integer> NEEDED_LENGTH =
      Map.of(
          "boj-21315,k-below-nine",
          1 + 513,
          "cses-2164,short-array",
          100_000,
          "boj-2346,short-array",
          1 + 1000,
          "kattis-eenymeeny,short-array",
          1 + 100);

  @TempDir static Path built;

  /** Builds all the solutions as one program, which takes a problem and a mistake as arguments. */
  @BeforeAll
  static void build() {
    Tools.require("g++");
    List<String> compiler =
        new ArrayList<>(Outcome.words("g++ -std=c++17 -O2 -Wall -Wextra -Werror -o"));
    compiler.addAll(List.of(built + "/solutions", SOURCES + "/solutions.cpp"));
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

  /**
   * A full run judges each solution as a source, so that it gets the sandbox and the sanitizers.
   */
  private static Outcome judge(String id, String mistake, Path saved) throws IOException {
    List<String> line =
        new ArrayList<>(List.of("judge", id, "--seed=1", "--time-limit=20", "--save=" + saved));
    if (EVERY > 1) {
      line.addAll(List.of("--", built + "/solutions", id, mistake));
    } else {
      String code =
          Files.readString(SOURCES.resolve("solutions.cpp")).replace("int main(", "int play(");
      String main =
          "int main() { const char* words[] = {\"\", \"%s\", \"%s\"}; return play(3, const_cast<char**>(words)); }\n"
              .formatted(id, mistake);
      Path source = Files.writeString(saved.resolve("solution.cpp"), code + main);
      line.addAll(
          List.of(
              Tools.sandboxOption(),
              "--no-sanitize=" + !mistake.equals("none"),
              source.toString()));
    }
    return Outcome.run(line.toArray(String[]::new));
  }

  @ParameterizedTest
  @MethodSource("ids")
  void aRightSolutionPasses(String id, @TempDir Path saved) throws IOException {
    Outcome result = judge(id, "none", saved);
    assertThat(result.exit()).as(result.out() + result.err()).isZero();
    assertThat(result.out() + result.err()).doesNotContain("Warning", "sanitizers");
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void aMistakeIsCaughtAndShrunkToALegalInput(String row, @TempDir Path saved) throws IOException {
    String[] cells = row.split(",", -1);
    Outcome result = judge(cells[0], cells[1], saved);
    assertThat(result.exit()).as(row + ": " + result.out() + result.err()).isOne();
    assertThat(result.out()).contains("Replay it:");
    Path smallest = saved.resolve("counterexample.in");
    assertThat(Outcome.run("validate", cells[0], smallest.toString()).err()).isEmpty();
    Input input = Catalogue.find(cells[0]).parse(Files.readString(smallest));
    String description = row + ": " + result.out();
    if (NEEDED_LENGTH.containsKey(row)) {
      assertThat(input.length()).as(description).isEqualTo(NEEDED_LENGTH.get(row).longValue());
      return;
    }
    assertThat(input.length()).as(description).isLessThanOrEqualTo(MAX_LENGTH);
    // An input such as "N K" has length 1 for every N, so its N must be checked too.
    if (NEEDED_SIZE.containsKey(row)) {
      assertThat(input.size()).as(description).isEqualTo(NEEDED_SIZE.get(row));
    } else if (cells[1].equals("short-array")) {
      assertThat(input.size()).as(description).isEqualTo(input.form().sizes().max());
    } else {
      assertThat(input.size())
          .as(description)
          .isLessThanOrEqualTo(input.form().sizes().min() + MAX_EXTRA_SIZE);
    }
  }
}
