package dev.countout.bench.cases;

import dev.countout.cli.problem.Catalogue;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Input;
import dev.countout.cli.form.Values;
import dev.countout.cli.shell.Sink;
import dev.countout.cli.shell.Source;
import dev.countout.core.Solvers;
import dev.countout.fast.FastSolvers;
import dev.countout.naive.NaiveSolvers;
import java.util.List;
import java.util.LongSummaryStatistics;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold of every problem, and all follows from its form. */
class CatalogueTest {
  /** The naive solvers answer inputs of up to so many seats in all. */
  private static final int NAIVE_SEATS = 1500;

  static List<String> ids() {
    return Catalogue.ids();
  }

  private static String answer(Entry entry, Input input, Solvers solvers) {
    return Sink.capture(out -> entry.answer(input, solvers, work -> {}, out));
  }

  @ParameterizedTest
  @MethodSource("ids")
  void generatedInputsValidateTheSolversAgreeAndTheSampleIsRight(String id) {
    Entry entry = Catalogue.find(id);
    Form form = entry.form();
    Input sample = entry.parse(entry.statement().sample());
    for (Solvers solvers : List.of(FastSolvers.create(), NaiveSolvers.create())) {
      assertThat(answer(entry, sample, solvers)).isEqualTo(entry.statement().sampleOutput());
    }
    List<TestCase> tests =
        TestSet.of(
            entry,
            1,
            form.size().most() > 100_000 && form.listing().isPresent() ? 32 : 70,
            form.size().most());
    int compared = 0;
    for (TestCase test : tests) {
      Input input = test.input();
      String text = input.text();
      Input read = StrictReader.validate(form, Source.of(text), form.size().most());
      assertThat(read.text().equals(text)).as(test.name()).isTrue();
      // UVa 305 tries about 4^k counts.
      boolean small =
          input.cases().stream().mapToLong(Values::size).sum() <= NAIVE_SEATS
              && !(id.equals("uva-305") && input.size() > 7);
      if (small) {
        compared++;
        assertThat(answer(entry, entry.parse(text), FastSolvers.create()))
            .as(text)
            .isEqualTo(answer(entry, input, NaiveSolvers.create()));
      }
    }
    assertThat(compared).isGreaterThan(4);
    for (Field field : form.fields()) {
      LongSummaryStatistics reached =
          tests.stream()
              .flatMap(test -> test.input().cases().stream())
              .mapToLong(values -> values.get(field))
              .summaryStatistics();
      assertThat(reached.getMin()).as(field.name()).isEqualTo(field.least());
      assertThat(reached.getMax()).as(field.name()).isEqualTo(field.most(form.size().most()));
    }
    if (form.cases() != Form.Cases.ONE) {
      assertThat(tests).map(TestCase::name).contains("rising", "falling", "repeats", "most-cases");
    }
  }
}
