package dev.countout.cli.catalogue;

import dev.countout.cli.form.Form;
import dev.countout.cli.form.FormReader;
import dev.countout.cli.form.Input;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.AnswerWriter;
import dev.countout.cli.shell.Sink;
import dev.countout.cli.shell.Source;
import dev.countout.cli.text.Tokenizer;
import dev.countout.core.Solvers;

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

  /** Returns the input of a sample or a trap. */
  public Input parse(String text) {
    return FormReader.read(form(), Tokenizer.of(Source.of(text)), Long.MAX_VALUE);
  }

  /** Writes the judge's output for an input. */
  public void answer(Input input, Solvers solvers, Sink sink) {
    AnswerWriter out = AnswerWriter.forJudge(sink, problem.layout());
    for (Values values : input.cases()) {
      problem.query(values).answer(solvers, work -> {}, out);
    }
  }
}
