package dev.countout.cli.catalogue;

import dev.countout.cli.form.Form;
import dev.countout.cli.form.FormReader;
import dev.countout.cli.form.Input;
import dev.countout.cli.output.AnswerWriter;
import dev.countout.cli.output.Labels;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.RescueQuery;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Sink;
import dev.countout.cli.shell.Source;
import dev.countout.cli.text.Tokenizer;
import dev.countout.core.Rescue;
import dev.countout.core.Solvers;
import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleConsumer;

/**
 * A problem under its id.
 *
 * @param id such as {@code boj-1158}
 * @param problem the problem
 */
public record Entry(String id, Problem problem) {
  public Form form() {
    return problem.form();
  }

  public Statement statement() {
    return problem.statement();
  }

  /** Returns the input of a sample or a trap. */
  public Input parse(String text) {
    return FormReader.read(form(), Tokenizer.of(Source.of(text)), Form.ANY);
  }

  /** Returns what case {@code number} asks, from 1. Past the judge's caps it may be no game. */
  public Query query(Input input, int number) {
    try {
      return problem.query(input.cases().get(number - 1));
    } catch (IllegalArgumentException | ArithmeticException noSuchGame) {
      throw Failure.refusal(noSuchGame.getMessage());
    }
  }

  /** Writes the judge's output for an input. A search tells {@code meter} of its work. */
  public void answer(Input input, Solvers solvers, DoubleConsumer meter, Sink sink) {
    Map<Rescue, Long> steps = search(input, solvers, meter);
    AnswerWriter out = AnswerWriter.forJudge(sink, problem.layout());
    for (int number = 1; number <= input.cases().size(); number++) {
      out.text(problem.caption(number, input.cases().get(number - 1)));
      Query query = query(input, number);
      if (query instanceof RescueQuery asked) {
        out.text(steps.get(asked.rescue()) + "\n");
      } else {
        query.answer(solvers, meter, out);
      }
    }
  }

  /** Makes each distinct search once, and before anything is printed, since one may give up. */
  private Map<Rescue, Long> search(Input input, Solvers solvers, DoubleConsumer meter) {
    Map<Rescue, Long> steps = new HashMap<>();
    for (int number = 1; number <= input.cases().size(); number++) {
      if (!(query(input, number) instanceof RescueQuery asked)) {
        break;
      }
      if (!steps.containsKey(asked.rescue())) {
        steps.put(asked.rescue(), asked.search(solvers.josephus(), meter, Labels.NUMBERS));
      }
    }
    return steps;
  }
}
