package dev.countout.problems;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.countout.fast.FastSolvers;
import dev.countout.queries.WorkLimit;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileOpener;
import dev.countout.queries.io.FileUses;
import dev.countout.queries.io.Monitor;
import dev.countout.queries.io.Sink;
import dev.countout.queries.io.Source;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests problem files by reading them and solving an input. In a file's text, " | " is a line end.
 * In inputs and outputs, a slash is a line end. The expected answers were worked out by playing the
 * games.
 */
class ProblemFileTest {
  private static final String N_AND_K = "input: n k | limits: 1 <= k <= n <= 100 | ";
  private static final String SURVIVOR = "answer: josephus {n} {k} --survivor";

  private static Problem read(byte[] file) {
    FileOpener opener = new FileOpener(UTF_8, Monitor.NONE, new FileUses());
    return Problems.read(
        "mine.problem", opener.standardInput(new ByteArrayInputStream(file), new File("")));
  }

  private static String solve(Problem problem, String input) {
    ProblemSolver solver =
        new ProblemSolver(
            problem,
            problem.parse(input.replace('/', '\n')),
            FastSolvers.create(),
            WorkLimit.fixed());
    solver.check();
    return Sink.capture(solver::write);
  }

  private static String solve(String file, String input) {
    return solve(read(file.replace(" | ", "\n").getBytes(UTF_8)), input);
  }

  private static void assertRefused(String file, String... words) {
    assertThatThrownBy(() -> solve(file, "7 3"))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll(words)
        .hasMessageNotContaining("\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
          input: k n | limits: 1 <= k <= n <= 9 | answer: josephus {n} {k}                   @ 3 7 @ 3 6 2 7 5 1 4
          INPUT = n | Limits: 9 >= n >= 1 | answer: josephus {n} 3 --survivor                @ 7   @ 4
          input: k | limits: 1 <= k <= 9 | answer: josephus 41 {k} --tail 2                  @ 3   @ 16 31
          input: n / k | limits: 1 ≤ n, k ≤ 2×10^5 | answer: josephus {n} {k} --survivor     @ 7/3 @ 4
          input: n,k | limits: 1 <= n, k <= 999 | answer: josephus {n} {k} --survivor        @ 2,300 @ 1
          input: n k | limits: 2 <= n, k <= 9 | answer: josephus {n} {k} --head 3 | each: No{index}: {value} of {n} | separator: "\\n" @ 5 3 @ No1: 3 of 5/No2: 1 of 5/No3: 5 of 5
          input: uncounted n of name / k | limits: 1 <= n, k <= 9; letters(name) <= 5 | answer: josephus {n} {k} --names {name} @ Ada, Bo Cy/2 @ Bo Ada Cy
          input: k / uncounted n of a | limits: 1 <= n, k <= 9; -99 <= a <= 99 | answer: josephus {k} --names {a} | output: {n}: {answer} @ 2/30 -4 7 @ 3: -4 30 7
          input: n m | limits: 1 <= m <= n <= 9 | answer.a: josephus {n} 3 --at {-m} | answer.b: josephus {n} 3 --at -{m} | output: {a} {b} @ 7 2 @ 1 1
          input: 3 of a | limits: 1 <= |a| <= 5 | answer: balloons 3 {a}                     @ -1 1 1 @ 1 3 2
          input: n / n-1 of a | limits: 2 <= n <= 9; 0 <= a <= 9 | answer: josephus {n} --steps {a+1} --survivor @ 3/0 1 @ 2
          input: n / n lines of a b | limits: 1 <= n, a, b <= 9 | answer: balloons {n} {a-b} @ 3/1 2/2 1/2 1 @ 1 3 2
          input: n k / n of who | limits: 1 <= n, k <= 9; letters(who) <= 5 | answer: josephus {k} --names {who} --survivor @ 3 2/Al, Bo, Cy @ Cy
          input: n k | limits: 3 <= n <= 9; 1 <= k <= 1 | answer: shuffle {n} 2 {k}          @ 5 1 @ 1 3 5 4 2
          input: n / n of a | limits: 1 <= a <= n <= 9 | answer: find-step {a}               @ 3/2 1 3 @ 2
          cases: until -1 | input: n k | limits: 1 <= n, k <= 9 | answer: josephus {n} {k} --survivor | between: "\\n" @ 7 3/2 1/-1 @ 4//2
          cases: until END | input: n | limits: 1 <= n <= 9 | answer: josephus {n} 2 --survivor @ 7/2/END @ 7/1
          cases: until zeros | input: k n | limits: 0 <= k <= 9; 1 <= n <= 9 | answer: josephus {n} {k+1} --survivor @ 0 5/2 7/0 0 @ 5/4
          cases: until end | input: n | limits: 1 <= n <= 9 | answer: josephus {n} 2 --survivor --zero-based | output: Case #{case}: {{{answer}}} of {n / 2} @ 7/2 @ Case #1: {6} of 3/Case #2: {0} of 1
          input: n | limits: 1 <= n <= 9 | answer: josephus {n} 2 --head {n-1} | separator: " -> " | output: Out: {answer} / end @ 1 @ Out:/end
          input: n | limits: 1 <= n <= 9 | answer: josephus {n} 2 | separator: ""            @ 5 @ 24153
          input: n | limits: 1 <= n <= 9 | answer: josephus {n} 2 --at 1 | output: {answer} {-7/2} {-7%2} {7%-2} {2^64} {-2^2} {2^3^2} {2n} @ 5 @ 2 -4 1 -1 18446744073709551616 -4 512 10
          """)
  void solves(String file, String input, String output) {
    assertThat(solve(file, input)).isEqualTo(output.replace('/', '\n') + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
          limit: 1 <= n <= 9                      @ line 4: there is no key "limit"; did you mean limits?
          Input: n                                @ the key input is repeated; it is also on line 1
          time: fast                              @ time: found "fast"
          time: 1 # second                        @ time: a # comment must be on a line of its own
          output: {answer}  # who is last         @ output: a # comment
          output: {answr}                         @ output: the placeholder {answr} is unknown
          output: {answer-1}                      @ --zero-based
          output: {n}                             @ no answer is printed
          output: {answer                         @ has no matching brace
          separator: ,                            @ double quotes
          exact: maybe                            @ expected yes or no
          cases: until EOF                        @ until end
          cases: counted by n                     @ leave n out of it
          size: m                                 @ size: found "m"
          special: java.lang.String               @ expected xyez, rhyme
          special: deck                           @ cannot be used with this input layout
          requires: n > 100                       @ no value of n satisfies
          requires: cases <= 5                    @ an input has one case
          sample-input: 7 3                       @ sample-output is missing
          sample-input: | 7 3                     @ sample-input: the whole value must be on the same line
          sample-input: 7 8 | sample-output: 1    @ "7 8" is not a legal input
          sample-input: 7 3 | sample-output: 3    @ the sample says "3", but this file gives "4"
          traps: 1 1; 101 1                       @ traps: "101 1" is not a legal input
          answer.n: josephus {n} 2                @ already means something else
          sample-input.2: 7 3                     @ sample-output.2 is missing
          sample-input.2: 5 2 | sample-output.2: 1 @ sample-output.2: the sample says "1", but this file gives "3"
          input-from: ../ring.in                  @ a plain file name
          input-from: args                        @ expected arguments
          input-from: a | output-to: a            @ different files
          extra-text: yes | cases: until end      @ only be allowed with "cases: one"
          each.out: {value}                       @ no such answer; expected each
          each: No{index}                         @ add {value}
          requires: n > 0; |    k > 0             @ end the line above with a semicolon and a backslash
          title: C:\\users                        @ write a backslash as
          """)
  void aBadExtraLineIsExplained(String line, String message) {
    assertRefused(N_AND_K + SURVIVOR + " | " + line, "mine.problem", message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          1 <= n <= 9                       @ k needs a lower and an upper bound
          1 <= k <= n                       @ n needs an upper bound
          1 <= k <= n <= 1e30               @ n needs an upper bound within 64 bits
          1 <= n <= 5,100 <= k <= 200       @ could be part of a number or end a condition
          1 <= k <= n <= 9; sum(n) >= 5     @ only have a number as its upper limit
          1 <= k <= n <= 9; sum(n) <= k     @ only have a number as its upper limit
          1 <= n <= 9; |k| <= 9; sum(k) < 9 @ needs k to be at least 0
          1 <= n <= 9, 1 <= k <= 9          @ separate the conditions with ;
          1 \\le k \\le n \\le 9            @ LaTeX
          1 <= k <= N <= 9                  @ "N" is unknown; did you mean n
          1 <= n <= 9; 10 <= k <= n         @ no value of n satisfies
          1 <= n <= 9; 5 <= k <= 4          @ no value of k satisfies
          1 <= n <= 9; 1 <= k; k + n <= 9   @ a bound uses k
          1 <= k >= n                       @ do not all point the same way
          1 <= k <= n <= 10^1000            @ more than 1000 digits
          1 <= k <= n <= 9^9^9              @ more than 1000 digits
          1 <= k <= n <= 1/0                @ divides by zero
          n                                 @ expected a comparison
          """)
  void badLimitsAreExplained(String limits, String message) {
    assertRefused(
        "input: n k | limits: " + limits + " | " + SURVIVOR,
        "mine.problem, line 2: limits: ",
        message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          josephus n k                        @ inside braces
          josephus {n} {k} --start k          @ inside braces
          josephus {n} --steps k              @ inside braces
          josephus {n} in.txt                 @ expected a number or a placeholder
          josephus {n}                        @ josephus needs N and K
          josephus {n} {m}                    @ "m" is unknown
          josephus {n} {k} --output a         @ "--output" is not allowed
          josephus {n} {k} --no-limit         @ "--no-limit" is not allowed
          josephus {n} {k} --names class.txt  @ a list of names in braces
          josephus {n} {k} --head 1 --tail 1  @ cannot be used together
          josephus {n} {k} –survivor          @ write two hyphens: --survivor
          rm {n}                              @ expected josephus, balloons
          """)
  void aBadAnswerIsExplained(String answer, String message) {
    assertRefused(N_AND_K + "answer: " + answer, "mine.problem, line 3: answer: ", message);
  }

  @Test
  void aBadLayoutIsExplained() {
    String rest = " | limits: 0 <= n, k <= 9 | " + SURVIVOR;
    assertRefused("input: k of a / n k" + rest, "input: ", "before the list");
    assertRefused("input: n k / n of a / k of b" + rest, "only one list");
    assertRefused("input: n/k" + rest, "a space on each side");
    assertRefused("input: n k / n of a | limits: 1 <= n, k, a <= 1e10 | " + SURVIVOR, "32 bits");
    assertRefused("cases: until zeros | input: n k" + rest, "cases: ", "also the closing line");
    assertRefused(SURVIVOR, "the key input is missing");
  }

  @Test
  void oversizedFilesAreRejected() {
    assertRefused(N_AND_K + SURVIVOR + "\n#".repeat(600_000), "1 MB");
    String nested = N_AND_K + "answer: josephus {n} {%sk%s} --survivor";
    assertThat(solve(nested.formatted("(".repeat(100), ")".repeat(100)), "7 3")).isEqualTo("4\n");
    assertRefused(nested.formatted("(".repeat(101), ")".repeat(101)), "more than 100 levels deep");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aFileSavedOnWindowsWorks(String encoding) {
    String text =
        "\uFEFF# Homework\r\ninput: n k \r\nlimits: 1 ≤ k ≤ \\\r\n  n ≤ 9\r\n\r\n"
            + SURVIVOR
            + "\r\n";
    assertThat(solve(read(text.getBytes(Charset.forName(encoding))), "7 3")).isEqualTo("4\n");
  }

  @Test
  void aWrongSampleIsShownFromItsFirstWrongLine() {
    String file =
        """
      cases: until end
      input: n k
      limits: 1 <= k <= n <= 9
      answer: josephus {n} {k} --survivor
      sample-input: 7 3 / 5 2
      sample-output: 4 / 1
      """;
    assertThatThrownBy(() -> Problems.read("a.problem", Source.of(file)))
        .hasMessageContaining(
            "from line 2 of the output on, the sample says \"1\", but this file gives \"3\"");
  }
}
