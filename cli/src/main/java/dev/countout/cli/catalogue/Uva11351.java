package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;
import dev.countout.core.Josephus;

/** Survivors in numbered cases. Three problems differ only in their limits. */
final class Uva11351 implements Problem {
  private final Statement statement;
  private final Form form;

  Uva11351(String title, double seconds, int mostCases, int mostSeats, int largestK) {
    form =
        Form.line(Field.number("n", 1, mostSeats), Field.number("k", 1, largestK))
            .counted(Field.number("T", 1, mostCases));
    statement =
        Statement.of(title, "Every k-th of n leaves. Print who is last.")
            .withSample("4\n6 3\n8 6\n11 99\n23 13", "Case 1: 1\nCase 2: 1\nCase 3: 5\nCase 4: 12")
            .withSeconds(seconds)
            .withExactLines();
  }

  @Override
  public Form form() {
    return form;
  }

  @Override
  public Statement statement() {
    return statement;
  }

  @Override
  public Query query(Values in) {
    return JosephusQuery.survivor(Josephus.of(in.size(), in.get(form.fields().get(1))));
  }

  @Override
  public String caption(int number, Values in) {
    return "Case " + number + ": ";
  }
}
