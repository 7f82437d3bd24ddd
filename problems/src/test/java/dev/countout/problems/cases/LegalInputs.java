package dev.countout.problems.cases;

import dev.countout.core.Solvers;
import dev.countout.problems.Problem;
import dev.countout.problems.ProblemSolver;
import dev.countout.problems.form.Form;
import dev.countout.problems.form.FormReader;
import dev.countout.problems.form.Input;
import dev.countout.problems.form.Values;
import dev.countout.queries.WorkLimit;
import dev.countout.queries.io.Sink;
import dev.countout.queries.io.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Test helpers that read, solve and shrink inputs. Reading and shrinking throw an error if an input
 * is not legal.
 */
final class LegalInputs {
  private LegalInputs() {}

  static Input read(Form form, String text) {
    return read(form, text, form.sizes().max());
  }

  private static Input read(Form form, String text, long maxSize) {
    List<Values> cases = new ArrayList<>();
    FormReader.strict(form, Source.of(text), maxSize).forEach(cases::add);
    return new Input(form, cases);
  }

  static String answer(Problem problem, Input input, Solvers solvers) {
    WorkLimit noLimit = WorkLimit.ofCommand(/* naive= */ false, /* unlimited= */ true);
    return Sink.capture(new ProblemSolver(problem, input, solvers, noLimit)::write);
  }

  /** Shrinks an input for which {@code fault} is true, with a budget of 400 runs. */
  static Input shrink(Input failure, Predicate<List<Values>> fault) {
    Shrinker.Trial trial =
        new Shrinker.Trial() {
          private int runs;

          @Override
          public boolean fails(Input candidate) {
            runs++;
            return fault.test(read(failure.form(), candidate.text(), Long.MAX_VALUE).cases());
          }

          @Override
          public double budgetUsed() {
            return runs / 400.0;
          }
        };
    return new Shrinker(new SeededRandom(1), trial).shrink(failure);
  }
}
