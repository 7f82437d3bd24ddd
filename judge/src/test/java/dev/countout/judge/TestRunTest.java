package dev.countout.judge;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.judge.Fakes.FakeRun;
import dev.countout.judge.JudgeOptions.StopRule;
import dev.countout.judge.run.RunSummary;
import dev.countout.judge.run.RunSummary.Ending;
import dev.countout.problems.cases.TestCase;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests when the judge stops running a program's cases, and what it then shrinks. */
class TestRunTest {
  private static final JudgeRules RULES =
      Fakes.rules(
          Fakes.problem("input: n | limits: 1 <= n <= 9999 | answer: josephus {n} 1 --survivor"));
  private static final FakeRun TIMEOUT = FakeRun.stopped(Ending.PROCESSOR_TIME);

  private final Notes notes = new Notes();

  private static FakeRun right(int n) {
    return FakeRun.prints(n + "\n");
  }

  private static Function<TestCase, CaseResult> program(IntFunction<FakeRun> behaviour) {
    return Fakes.program(RULES, input -> behaviour.apply(Integer.parseInt(input.strip())));
  }

  /** Runs the cases with N from 1 to {@code count}. */
  private CaseResults run(
      int count, StopRule rule, int jobs, int needed, IntFunction<FakeRun> behaviour) {
    TestSet set =
        Fakes.set(
            RULES.problem(), IntStream.rangeClosed(1, count).mapToObj(Integer::toString).toList());
    return new TestRun(
            "mine", program(behaviour), 0.1, Fakes.context(RULES, set, rule, jobs, notes))
        .run(needed);
  }

  private static String letters(CaseResults results, int count) {
    return IntStream.range(0, count)
        .mapToObj(
            i -> results.get(i).map(result -> result.verdict().name().substring(0, 1)).orElse("-"))
        .collect(joining());
  }

  /** Each letter is a case: accepted, wrong, a timeout, or slow but accepted. A dash is not run. */
  @ParameterizedTest
  @CsvSource({
    "FIRST_FAILURE,     0, AAAA,                 AAAA",
    "FIRST_FAILURE,     0, AWAW,                 AW--",
    "FIRST_FAILURE,     0, ASAAT,                AA--T",
    "FIRST_FAILURE,     0, ASWAW,                AAW--",
    "NEVER,             0, TTTTTTTTTTTW,         TTTTTTTTTTTW",
    "REPEATED_TIMEOUTS, 0, WWWWWWWA,             WWWWWWWA",
    "REPEATED_TIMEOUTS, 0, TTTTATTTTA,           TTTTATTTTA",
    "REPEATED_TIMEOUTS, 0, TTTTTTTTTTTTTTTTTTTT, TTTTT--T--T--T--T--T",
    "REPEATED_TIMEOUTS, 0, TTTTTTAAAAAA,         TTTTTTAAAAAA",
    "NEVER,             3, WAWAW,                WAWAW",
    "NEVER,             4, WAWAA,                WAW--",
    "REPEATED_TIMEOUTS, 5, AWAAA,                AW---"
  })
  void theStopRuleDecidesWhichCasesRunWhateverTheNumberOfJobs(
      StopRule rule, int needed, String program, String results) {
    IntFunction<FakeRun> behaviour =
        n ->
            switch (program.charAt(n - 1)) {
              case 'A' -> right(n);
              case 'S' ->
                  new FakeRun(n + "\n", "", new RunSummary(Ending.EXITED, 0, false, 0.09, 0.09, 0));
              case 'T' -> TIMEOUT;
              default -> right(0);
            };
    for (int jobs : new int[] {1, 5}) {
      assertThat(letters(run(program.length(), rule, jobs, needed, behaviour), program.length()))
          .isEqualTo(results);
    }
  }

  @Test
  void aTimeoutThatDoesNotRepeatIsNotedAndHidesNoOther() {
    AtomicBoolean first = new AtomicBoolean(true);
    CaseResults results =
        run(
            3,
            StopRule.FIRST_FAILURE,
            1,
            0,
            n -> first.getAndSet(false) || n == 3 ? TIMEOUT : right(n));
    assertThat(letters(results, 3)).isEqualTo("AAT");
    assertThat(notes.text()).isEqualTo("mine timed out once at n = 1, but not when run again");
  }

  @Test
  void aTimeoutIsConfirmedWithNothingElseRunning() {
    // The first run of case 2 goes on until it is stopped, and case 1 times out while it does.
    CountDownLatch secondBegan = new CountDownLatch(1);
    AtomicBoolean secondRuns = new AtomicBoolean();
    IntFunction<FakeRun> behaviour =
        n -> {
          try {
            if (n == 2 && secondBegan.getCount() > 0) {
              secondRuns.set(true);
              secondBegan.countDown();
              Thread.sleep(60_000);
            }
            secondBegan.await();
          } catch (InterruptedException stopped) {
            secondRuns.set(false);
          }
          return secondRuns.get() ? TIMEOUT : right(n);
        };
    assertThat(letters(run(2, StopRule.FIRST_FAILURE, 2, 0, behaviour), 2)).isEqualTo("AA");
    assertThat(notes.text()).contains("timed out once");
  }

  private static Counterexample shrink(int size, IntFunction<FakeRun> behaviour) {
    Function<TestCase, CaseResult> program = program(behaviour);
    return FailureShrinker.shrink(
        program.apply(TestCase.of("own", RULES.problem().parse("" + size))), program, 0.1, 1);
  }

  @Test
  void shrinkingKeepsTheVerdict() {
    Counterexample found =
        shrink(900, n -> n > 256 ? right(0) : n > 3 ? FakeRun.killedBy(11) : right(n));
    assertThat(found.smallest().input().size()).isEqualTo(257);
  }

  @Test
  void aFailureThatDoesNotRepeatIsNotShrunk() {
    AtomicBoolean first = new AtomicBoolean(true);
    Counterexample found = shrink(900, n -> right(first.getAndSet(false) ? 0 : n));
    assertThat(found.smallest()).isSameAs(found.original());
    assertThat(found.secondVerdict()).isEqualTo(Verdict.AC);
  }

  @Test
  void aOneOffTimeoutDoesNotReplaceAConfirmedTimeout() {
    AtomicBoolean once = new AtomicBoolean(true);
    assertThat(
            shrink(4097, n -> n > 4096 || once.getAndSet(false) ? TIMEOUT : right(n))
                .smallest()
                .input()
                .size())
        .isEqualTo(4097);
    assertThat(once).isFalse();
  }
}
