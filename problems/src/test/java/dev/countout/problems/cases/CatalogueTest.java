package dev.countout.problems.cases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.core.Solvers;
import dev.countout.fast.FastSolvers;
import dev.countout.naive.NaiveSolvers;
import dev.countout.problems.Catalogue;
import dev.countout.problems.Problem;
import dev.countout.problems.Statement;
import dev.countout.problems.form.Field;
import dev.countout.problems.form.Form;
import dev.countout.problems.form.Input;
import dev.countout.problems.form.ValueSet;
import dev.countout.problems.form.Values;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks the sample and the generated inputs of every problem in the catalogue. */
@Execution(ExecutionMode.CONCURRENT)
class CatalogueTest {
  /** The largest total number of seats in an input that is also given to the naive solvers. */
  private static final int NAIVE_SEATS = 1500;

  /** The problems with the longest inputs come first, so that the others run beside them. */
  static List<String> ids() {
    return Catalogue.all().stream()
        .sorted(
            Comparator.comparing(
                (Problem each) -> each.form().list().isPresent() ? -each.form().sizes().max() : 0))
        .map(Problem::id)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("ids")
  void generatedInputsValidateTheSolversAgreeAndTheSampleIsRight(String id) {
    Problem problem = Catalogue.find(id);
    Form form = problem.form();
    Statement.Sample sample = problem.statement().samples().get(0);
    long maxSize = form.sizes().max();
    for (Solvers solvers : List.of(FastSolvers.create(), NaiveSolvers.create())) {
      assertThat(LegalInputs.answer(problem, problem.parse(sample.input()), solvers))
          .isEqualTo(sample.output());
    }
    List<TestCase> tests =
        TestPlanner.plan(
            problem, 1, maxSize > 100_000 && form.list().isPresent() ? 32 : 70, maxSize);
    assertThat(tests)
        .filteredOn(test -> test.name().equals("trap"))
        .map(test -> test.input().text())
        .isEqualTo(problem.statement().traps());
    int compared = 0;
    for (TestCase test : tests) {
      Input input = test.input();
      String text = input.text();
      Input read = LegalInputs.read(form, text);
      assertThat(read.text().equals(text)).as(test.name()).isTrue();
      // The naive solver tries about 4^k steps for UVa 305, so only small values of k are compared.
      boolean small =
          input.cases().stream().mapToLong(Values::size).sum() <= NAIVE_SEATS
              && !(id.equals("uva-305") && input.size() > 7);
      if (small) {
        compared++;
        assertThat(LegalInputs.answer(problem, problem.parse(text), FastSolvers.create()))
            .as(text)
            .isEqualTo(LegalInputs.answer(problem, input, NaiveSolvers.create()));
      }
    }
    assertThat(compared).isGreaterThan(4);
    for (Field field : form.fields()) {
      LongSummaryStatistics reached =
          tests.stream()
              .flatMap(test -> test.input().cases().stream())
              .mapToLong(values -> values.get(field))
              .summaryStatistics();
      ValueSet allowed =
          field == form.size()
              ? ValueSet.between(form.sizes().min(), maxSize)
              : form.limits().allowed(field, maxSize);
      assertThat(reached.getMin()).as(field.name()).isEqualTo(allowed.min());
      assertThat(reached.getMax()).as(field.name()).isEqualTo(allowed.max());
    }
    if (form.cases().areMany()) {
      assertThat(tests).map(TestCase::name).contains("rising", "falling", "repeats", "most-cases");
    }
  }
}
