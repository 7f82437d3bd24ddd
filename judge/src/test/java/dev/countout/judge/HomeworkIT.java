package dev.countout.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.fast.FastSolvers;
import dev.countout.problems.Problem;
import dev.countout.problems.ProblemSolver;
import dev.countout.problems.cases.TestPlanner;
import dev.countout.problems.form.Input;
import dev.countout.queries.WorkLimit;
import dev.countout.queries.io.Sink;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests the keys that say how a program gets its input and words its output. */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class HomeworkIT {
  private static final String SURVIVOR =
      "input: n k | limits: 1 <= n, k <= 30 | answer: josephus {n} {k} --survivor | ";

  /** Defines order(seats, k). With BUG set, it goes wrong from five seats on. */
  private static final String PLAY =
      """
      import sys
      def order(seats, k):
          seats, at, out = list(seats), 0, []
          while seats:
              at = (at + k - 1) % len(seats)
              out.append(seats.pop(at))
          return out[::-1] if BUG and len(out) > 4 else out
      def last(text):
          n, k = map(int, text.split())
          return order(range(1, n + 1), k)[-1]
      """;

  @TempDir Path folder;
  private Judging judging;

  @BeforeEach
  void prepare() {
    Tools.require("python3");
    judging = new Judging(folder);
  }

  private String judge(String problem, String code) {
    return judging
        .problem(problem)
        .cases(8, Fakes.problem(problem).form().sizes().max())
        .source("a.py", code);
  }

  /**
   * Each row is a problem, a program, the smallest failing input, and the end of the replay's
   * output.
   */
  static Stream<List<String>> homework() {
    String names =
        "input: uncounted n of name / k | limits: 1 <= n, k <= 9; 1 <= letters(name) <= 8 | answer: josephus {k} --names {name}";
    return Stream.of(
        List.of(
            SURVIVOR + "input-from: arguments",
            "assert not sys.stdin.read(); print(last(' '.join(sys.argv[1:])))",
            "5 1",
            "1\n"),
        List.of(
            SURVIVOR + "input-from: ring.in", "print(last(open('ring.in').read()))", "5 1", "1\n"),
        List.of(
            SURVIVOR + "output-to: ring.out",
            "print(last(input()), file=open('ring.out', 'w'))",
            "5 1",
            "1\n"),
        List.of(
            SURVIVOR + "extra-text: yes",
            "print('Seat', last(input('n and k, 1 to 30: ')), 'wins.')",
            "5 1",
            "Seat 1 wins.\n"),
        List.of(
            names + " | extra-text: yes",
            "print('A list of 9? I see:', *order(input().split(), int(input())), 'and B is no name')",
            "Qbb Xbb Zbb Jbb Vbb\n  1",
            "Xbb Qbb and B is no name\n"),
        List.of(
            names + " | each: No{index}: {value}",
            "print(*(f'No{i + 1}: {v}' for i, v in enumerate(order(input().split(), int(input())))))",
            "A B C D E\n  1",
            "No5: A\n"),
        List.of(
            "cases: counted by T | " + SURVIVOR + "requires: sum(n) <= 40",
            "[print(last(input())) for _ in range(int(input()))]",
            "1\n  5 1",
            "1\n"));
  }

  @ParameterizedTest
  @MethodSource("homework")
  void aRightProgramPassesAndAWrongOneIsReplayed(List<String> row) throws IOException {
    assertThat(judge(row.get(0), "BUG = False\n" + PLAY + row.get(1))).startsWith("AC ");
    String report =
        judging.inputs(row.get(2)).verdictOnly().source("a.py", "BUG = True\n" + PLAY + row.get(1));
    assertThat(report).startsWith("WA ");
    assertThat(judging.replay(report)).endsWith(row.get(3));
  }

  @ParameterizedTest
  @MethodSource("homework")
  void aFaultFromFiveSeatsOnIsShrunk(List<String> row) {
    Problem problem = Fakes.problem(row.get(0));
    JudgeRules rules = Fakes.rules(problem);
    TestSet set = new TestSet(TestPlanner.plan(problem, 1, 8, problem.form().sizes().max()), 1);
    Function<String, Fakes.FakeRun> behaviour =
        text -> {
          Input input = problem.parse(text);
          ProblemSolver right =
              new ProblemSolver(problem, input, FastSolvers.create(), WorkLimit.fixed());
          return Fakes.FakeRun.prints(input.size() > 4 ? "" : Sink.capture(right::write));
        };
    assertThat(Fakes.report(rules, set, Fakes.findings(rules, set, behaviour)))
        .contains("Input:\n  " + row.get(2) + "\n");
  }

  @Test
  void aMissingOutputFileIsNamedAndALinkDoesNotCount() {
    assertThat(
            judge(
                SURVIVOR + "output-to: ring.out",
                "import os; input(); os.symlink('../out', 'ring.out'); print(1)"))
        .startsWith("WA ")
        .contains("did not write the file ring.out");
  }

  @Test
  void aProgramThatIsAlsoWrongIsNotToldThatExtraTextWouldPassIt() {
    assertThat(
            judging
                .problem(SURVIVOR)
                .inputs("1 1", "5 1")
                .source("a.py", "BUG = True\n" + PLAY + "print('Seat', last(input()))"))
        .startsWith("WA ")
        .doesNotContain("extra-text");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
          print('Seat', last(input()))        @ "extra-text: yes"
          print(last(' '.join(sys.argv[1:]))) @ "input-from: arguments"
          print(last(open('in.txt').read()))  @ input-from and output-to
          """)
  void aHintNamesTheKey(String code, String key) {
    assertThat(
            judging.problem(SURVIVOR).inputs("1 1").source("a.py", "BUG = False\n" + PLAY + code))
        .contains(key)
        .doesNotContain("call a function");
  }

  @Test
  void aCommandGetsArguments() {
    String code = "BUG = False\n" + PLAY + "print(last(' '.join(sys.argv[1:])))";
    assertThat(
            judging
                .problem(SURVIVOR + "input-from: arguments")
                .cases(3, 30)
                .command("python3", "-c", code))
        .startsWith("AC ");
  }
}
