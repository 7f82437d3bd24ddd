package dev.countout.cli.judging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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

  private Outcome judge(String problem, String code, String... options) throws IOException {
    Tools.require("python3");
    Sources files = new Sources(folder);
    List<String> line =
        new ArrayList<>(
            List.of(
                "judge",
                problem.contains(":")
                    ? files.write("a.problem", problem.replace(" | ", "\n"))
                    : problem,
                "--seed=1",
                "--cases=8",
                Tools.sandboxOption()));
    line.addAll(List.of(options));
    line.add(files.write("a.py", code));
    return Outcome.run(line.toArray(String[]::new));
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
  void aRightProgramPassesAndAWrongOneIsShrunkAndReplayed(List<String> row) throws IOException {
    assertThat(judge(row.get(0), "BUG = False\n" + PLAY + row.get(1)).out()).startsWith("AC ");
    String report = judge(row.get(0), "BUG = True\n" + PLAY + row.get(1)).out();
    assertThat(report).startsWith("WA ").contains("Input:\n  " + row.get(2) + "\n");
    assertThat(new Sources(folder).replay(report)).endsWith(row.get(3));
  }

  @Test
  void theReportShowsWhichValuesWereTaken() throws IOException {
    assertThat(
            judge(SURVIVOR + "extra-text: yes", "input(); print('1 is last after 0 rounds')").out())
        .contains("must end with the values: 1\n", "taken from it were:  0\n");
  }

  @Test
  void aMissingOutputFileIsNamedAndALinkDoesNotCount() throws IOException {
    assertThat(
            judge(
                    SURVIVOR + "output-to: ring.out",
                    "import os; input(); os.symlink('../out', 'ring.out'); print(1)")
                .out())
        .startsWith("WA ")
        .contains("did not write the file ring.out");
  }

  @Test
  void aCommandGetsArgumentsButHasNoFolderForFiles() throws IOException {
    String code = "BUG = False\n" + PLAY + "print(last(' '.join(sys.argv[1:])))";
    assertThat(judge(SURVIVOR + "input-from: arguments", code, "--", "python3").out())
        .startsWith("AC ");
    judge(SURVIVOR + "input-from: ring.in", code, "--", "python3")
        .assertFailed(2, "no folder of its own");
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
  void aHintNamesTheKeyUnlessTheProblemIsASites(String code, String key) throws IOException {
    assertThat(judge(SURVIVOR, "BUG = False\n" + PLAY + code).out())
        .contains(key)
        .doesNotContain("call a function");
    assertThat(judge("boj-11025", "BUG = False\n" + PLAY + code, "--max-size=30").out())
        .contains("site would not accept")
        .doesNotContain(key);
  }

  @Test
  void aProgramThatIsAlsoWrongIsNotToldThatExtraTextWouldPassIt() throws IOException {
    assertThat(judge(SURVIVOR, "BUG = True\n" + PLAY + "print('Seat', last(input()))").out())
        .startsWith("WA ")
        .doesNotContain("extra-text");
  }
}
