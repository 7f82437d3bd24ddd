package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;
import dev.countout.core.Josephus;
import dev.countout.core.Steps;

/** The survivor when the counts are the primes. */
final class Uva10015 implements Problem {
  private static final Field N = Field.number("n", 1, 3501);

  @Override
  public Form form() {
    return Form.line(N).untilZeros(Form.ANY);
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "Joseph's Cousin", "At turn t the count is the t-th prime. Print who is last of n.")
        .withSample("6\n0", "4")
        .withExactLines();
  }

  @Override
  public Query query(Values in) {
    return JosephusQuery.survivor(Josephus.of(in.get(N), Steps.primes()));
  }
}
