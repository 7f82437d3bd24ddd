package dev.countout.problems.cases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.fast.FastSolvers;
import dev.countout.naive.NaiveSolvers;
import dev.countout.problems.Problem;
import dev.countout.problems.Problems;
import dev.countout.problems.form.Form;
import dev.countout.problems.form.Input;
import dev.countout.queries.io.Source;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Checks properties that every problem file must have, on randomly generated problem files. */
class RandomProblemsTest {
  /**
   * Templates for problem files, with and without a list. Each template has the {@code input} line,
   * any extra limits, and the {@code answer} line.
   */
  private static final List<List<String>> LAYOUTS =
      List.of(
          List.of("k m / uncounted n of a", "-9 <= a <= 9", "josephus {k} --names {a} --at {-m}"),
          List.of(
              "m / uncounted n of who a / k",
              "letters(who) <= 2; 1 <= a <= n",
              "balloons {n} {a} --names {who}"),
          List.of("n k m", "", "josephus {n} {k} --first-out {m}"),
          List.of("k m / n", "", "josephus {n} {k} --start {m} --tail {m-1}"),
          List.of("m,k n", "", "josephus {n} --steps {k},-{m} --turns"),
          List.of("n / n of a / k m", "1 <= |a| <= 2*n", "balloons {n} {a} --first-out {m}"),
          List.of("m / m of a / n k", "0 <= a < n", "josephus {n} --steps {a+k} --when {m}"),
          List.of(
              "n k m / n-1 of a",
              "-3 <= a <= 1e9; a != 2",
              "josephus {n} --steps {k},{2*a+1} --zero-based"),
          List.of(
              "n m k / n lines of who a",
              "2 <= letters(who) <= 3; -9 <= a <= -2",
              "balloons {n} {a} --names {who} --at {m}"),
          List.of(
              "n / n of who / k, m",
              "letters(who) <= 1",
              "josephus {k} --names {who} --reverse-every {m}"));

  private static String randomFile(SeededRandom random) {
    List<String> layout = random.pick(LAYOUTS);
    boolean mayBeEmpty = layout.get(0).contains("n-1 of");
    String cases =
        random.pick(List.of("one", "counted by T", "until zeros", "until end", "until -1"));
    List<String> limits =
        List.of(
            random.between(mayBeEmpty ? 2 : 1, 5)
                + random.pick(List.of(" <= n <= ", " < n < "))
                + random.between(9, 40),
            random.pick(
                List.of(
                    "1 <= k <= n",
                    "1 <= k < n/2",
                    "n <= k <= 3n",
                    "7 <= k <= 1e18",
                    "1 <= k <= n % 3",
                    "k = 2")),
            random.pick(List.of("1 <= m <= n", "n >= m > 1", "1 <= m <= 4; m <= n; m != 2")),
            cases.equals("one") ? "" : random.pick(List.of("", "2 <= cases <= 5", "cases <= 30")),
            random.pick(List.of("", "sum(n) <= 50", "sum(n) < 90 and sum(m) <= 20")),
            layout.get(1));
    return String.join(
        "\n",
        "cases: " + cases,
        "input: " + layout.get(0),
        "limits: " + String.join("; ", limits),
        "answer: " + layout.get(2),
        "separator: " + random.pick(List.of("\" \"", "\"->\"", "\"\\n\"")),
        "output: " + random.pick(List.of("{answer}", "Case {case}: {answer} / {n*k}")));
  }

  @Property(seed = "19", tries = 60)
  void everyGeneratedInputValidatesAndBothSolversAgree(@ForAll long seed) {
    String file = randomFile(new SeededRandom(seed));
    Problem problem = Problems.read("random.problem", Source.of(file));
    List<TestCase> tests = TestPlanner.plan(problem, seed, 50, problem.form().sizes().max());
    assertThat(tests).as(file).isNotEmpty();
    for (TestCase test : tests) {
      String text = test.input().text();
      assertThat(LegalInputs.read(problem.form(), text).text()).as(file).isEqualTo(text);
      assertThat(LegalInputs.answer(problem, problem.parse(text), FastSolvers.create()))
          .as(file + "\n" + text)
          .isEqualTo(LegalInputs.answer(problem, test.input(), NaiveSolvers.create()));
    }
  }

  @Property(seed = "19", tries = 60)
  void shrinkingTriesOnlyLegalInputsAndReachesTheSmallestSize(@ForAll long seed) {
    String file = randomFile(new SeededRandom(seed));
    Form form = Problems.read("random.problem", Source.of(file)).form();
    SeededRandom random = new SeededRandom(seed);
    Input largest =
        InputGenerator.of(
            List.of(new CaseGenerator(form).shapes().get(0).make(form.sizes().max(), random)));
    Input shrunk = LegalInputs.shrink(largest, cases -> true);
    assertThat(shrunk.size()).as(file).isEqualTo(form.sizes().min());
  }
}
