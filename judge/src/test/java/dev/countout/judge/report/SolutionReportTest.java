package dev.countout.judge.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.judge.CaseResult;
import dev.countout.judge.Fakes;
import dev.countout.judge.Fakes.FakeRun;
import dev.countout.judge.Findings;
import dev.countout.judge.InputHabits;
import dev.countout.judge.JudgeRules;
import dev.countout.judge.Mark;
import dev.countout.judge.TestSet;
import dev.countout.judge.Verdict;
import dev.countout.judge.run.Platform;
import dev.countout.judge.run.RunSummary.Ending;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the report on one solution, from runs and findings that are written by hand. */
class SolutionReportTest {
  private static final String OWN =
      "input: n k | limits: 1 <= n, k <= 30 | answer: josephus {n} {k} --survivor";

  private JudgeRules rules;
  private TestSet set;

  private Findings.Tested findings(
      String problem, Function<String, FakeRun> behaviour, String... inputs) {
    rules = Fakes.rules(Fakes.problem(problem));
    set = Fakes.set(rules.problem(), List.of(inputs));
    return Fakes.findings(rules, set, behaviour);
  }

  private String report(String problem, Function<String, FakeRun> behaviour, String... inputs) {
    Findings findings = findings(problem, behaviour, inputs);
    return Fakes.report(rules, set, findings);
  }

  /** Returns the report on a run for the input "1 1", to which the answer is 1. */
  private String report(FakeRun run) {
    return report(OWN, any -> run, "1 1");
  }

  @Test
  void aWrongAnswerIsShownWithItsGameAndItsReplay() {
    assertThat(
            report(
                "boj-1158",
                input -> FakeRun.prints(input.startsWith("1") ? "<1>\n" : "<2, 1>\n"),
                "1 1",
                "7 3"))
        .isEqualTo(
            """
            WA (wrong answer) on case 2 of 2, seed 1
            Shrunk from N = 7 to N = 2.

            Input:
              2 1

            Expected:
              <1, 2>\\n

            Actual:
              <2, 1>\\n

            First difference at turn 1: expected 1, got 2.

            The right game:
              Turn  Count        Leaves  Remaining, clockwise from the cursor
                 1  1 clockwise  1       2
                 2  1 clockwise  2

            Replay it:
              (ulimit -s 524288; printf '2 1\\n' | ./mine)

            See the right game:
              countout josephus 2 1 --explain
            """);
  }

  @ParameterizedTest
  @CsvSource({
    "MEMORY,         MLE, used over 64 MB",
    "OUTPUT,         OLE, printed far more than the answer",
    "FILE_SIZE,      OLE, limit of 256 MB",
    "PROCESSES,      RE,  over 100 processes or 2000 threads",
    "PROCESSOR_TIME, TLE, after 0.1 s of processor time",
    "CLOCK_TIME,     TLE, sleeping or waiting"
  })
  void eachLimitIsNamed(Ending ending, Verdict verdict, String words) {
    assertThat(report(FakeRun.stopped(ending))).startsWith(verdict + " ").contains(words);
  }

  @Test
  void aSignalIsNamedButAnExitCodeIsNotTakenForOne() {
    assertThat(report(FakeRun.killedBy(11))).startsWith("RE ").contains("killed by SIGSEGV");
    assertThat(report(FakeRun.exits(139, "", "")))
        .contains("ended with exit code 139", "If it is a script");
  }

  @Test
  void macOsHasItsOwnSignalNumbers() {
    Mark mark = Fakes.mark("a", findings(OWN, any -> FakeRun.killedBy(10), "1 1"));
    Platform mac = new Platform(Platform.Os.MAC, 8192, List.of(), false);
    assertThat(String.join("\n", Fakes.reports(rules, set, mac).lines(mark, Optional.empty())))
        .contains("killed by SIGBUS", "allows only 8 MB of stack");
    assertThat(Fakes.report(rules, set, mark.findings()))
        .startsWith("RE ")
        .doesNotContain("SIGBUS", "allows only");
  }

  @ParameterizedTest
  @CsvSource({
    "1/, true",
    "1/Press Enter, true",
    "1/Bye!/, true",
    "1/2/, false",
    "1/Bye/now, false",
    "2/Press Enter, false",
    "'', false"
  })
  void aFailureAfterTheRightOutputIsSaidToBeOne(String output, boolean isRight) {
    String report = report(FakeRun.exits(1, output.replace('/', '\n'), ""));
    assertThat(report).startsWith("RE ").doesNotContain("int main");
    assertThat(report.contains("Its output is right, and only the exit code is wrong"))
        .isEqualTo(isRight);
  }

  @Test
  void theLineThatNamesTheExceptionIsKept() {
    assertThat(
            report(
                FakeRun.exits(
                    1, "", "a.js:1\nTypeError: no seat\n" + "    at f (a.js:1)\n".repeat(12))))
        .contains("\n  TypeError: no seat\n  ...\n");
  }

  @Test
  void controlCharactersAreMadeVisible() {
    assertThat(report("boj-1158", any -> FakeRun.prints("\0\u001b\t9"), "1 1"))
        .contains("\\u0000\\u001b\\t9", "turn 1: expected 1, got 9");
    assertThat(report("boj-1158", any -> FakeRun.prints("<1\r>\n"), "1 1"))
        .startsWith("PE ")
        .contains("<1\\r>");
  }

  @Test
  void otherSpacingIsAcceptedUnlessTheRulesAreExact() {
    Function<String, FakeRun> column = any -> FakeRun.prints("2\n1\n");
    assertThat(findings("cses-2162", column, "2").cases().passed())
        .singleElement()
        .matches(CaseResult::spacingDiffers);
    JudgeRules exact = new JudgeRules(rules.problem(), 1, false, 1, /* exact= */ true);
    assertThat(Fakes.findings(exact, set, column).verdict()).isEqualTo(Verdict.PE);
  }

  @Test
  void aFailureThatDoesNotRepeatIsReportedAsSuch() {
    AtomicBoolean first = new AtomicBoolean(true);
    assertThat(report(OWN, any -> FakeRun.prints(first.getAndSet(false) ? "oops" : "4"), "7 3"))
        .contains("does not repeat", "gave AC", "oops");
  }

  @Test
  void theReportNamesTheCaseAndTheTurn() {
    // It is right for the first case of an input, and prints 1 for the others.
    Function<String, FakeRun> behaviour =
        input -> FakeRun.prints("1\n".repeat((int) input.lines().count() - 1));
    Function<String, FakeRun> rightFirst =
        input -> input.startsWith("1\n") ? behaviour.apply(input) : FakeRun.killedBy(9);
    assertThat(report("uva-10940", rightFirst, "1\n1\n9\n0"))
        .contains(
            "Input:\n  1\n  2\n  0\n",
            "First difference in case 2, at turn 2: expected 2, got 1.",
            "josephus 2 2 --first-out 1 --survivor --explain");
  }

  @Test
  void aProblemWithNamesIsExplainedWithThem() {
    assertThat(report("poj-2886", any -> FakeRun.prints("Nobody 1"), "2 1\nAl 1\nBo 1"))
        .contains("Leaves", "solve poj-2886 --explain")
        .doesNotContain("Pops", "balloons");
  }

  @Test
  void extraTextShowsWhichValuesWereTaken() {
    assertThat(
            report(
                OWN + " | extra-text: yes",
                any -> FakeRun.prints("1 is last after 0 rounds"),
                "1 1"))
        .contains("must end with the values: 1\n", "taken from it were:  0\n");
  }

  @Test
  void debugPrintsGetAHint() {
    assertThat(report(FakeRun.prints("here\n1\n"))).contains("debug prints");
  }

  @Test
  void anEndlessLoopOnATinyInputGetsNoAdviceOnTiming() {
    assertThat(report(FakeRun.stopped(Ending.PROCESSOR_TIME)))
        .contains("endless loop")
        .doesNotContain("--time-limit", "Time by size");
  }

  @Test
  void theTableOfTimesShowsTheFieldThatGrew() {
    Function<String, FakeRun> slow =
        input ->
            input.equals("1001 1001\n")
                ? FakeRun.stopped(Ending.PROCESSOR_TIME)
                : FakeRun.prints("1");
    assertThat(
            report(
                "input: N K | limits: 1 <= K <= N <= 5000 | answer: josephus 1 {K} --survivor",
                slow,
                "1001 10",
                "1001 1000",
                "1001 1001"))
        .containsPattern(
            "Time by size:\n +N = 1001 +K = 10 .*\n +N = 1001 +K = 1000 .*\n +N = 1001 +K = 1001 +over 0.1 s")
        .contains("--time-limit")
        .doesNotContain("Expected", "--explain");
  }

  @Test
  void aTimeoutFromManyCasesSaysWhoChoseTheirNumber() {
    String problem =
        "cases: until end | input: size | limits: 200 <= size <= 300 | answer: josephus {size} 1 --survivor";
    assertThat(
            report(
                problem,
                input ->
                    input.lines().count() > 1
                        ? FakeRun.stopped(Ending.PROCESSOR_TIME)
                        : FakeRun.prints(input),
                "200",
                "210\n220\n230"))
        .contains("size up to ", "Countout chose 2, and the site may use fewer")
        .doesNotContain("N = ");
  }

  /**
   * The habits are letters: it reads Standard input, Reopens streams, reads Arguments, opens a
   * File.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
          A  @ false @ "input-from: arguments"
          F  @ false @ input-from and output-to
          SR @ false @ input-from and output-to
          S  @ true  @ "extra-text: yes"
          """)
  void aHintNamesTheKeyUnlessTheProblemIsASites(
      String letters, boolean passesWithExtraText, String key) {
    InputHabits habits =
        new InputHabits(
            letters.contains("S"),
            letters.contains("R"),
            letters.contains("A"),
            letters.contains("F"));
    Function<String, String> report =
        problem -> {
          Findings.Tested run = findings(problem, any -> FakeRun.prints(""), "1 1");
          return Fakes.report(
              rules,
              set,
              new Findings.Tested(
                  run.script(),
                  1,
                  run.cases(),
                  run.counterexample(),
                  run.bug(),
                  List.of(),
                  habits,
                  passesWithExtraText));
        };
    assertThat(report.apply(OWN)).contains(key).doesNotContain("never reads");
    assertThat(report.apply("boj-11025")).contains("site would not accept").doesNotContain(key);
  }
}
