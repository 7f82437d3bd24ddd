package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Layout;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.View;
import dev.countout.core.Josephus;
import java.util.List;

/** The whole Josephus order, in angle brackets. */
final class Boj1158 implements Problem {
  private static final Field N = Field.number("N", 1, 5000);
  private static final Field K = Field.upToN("K");

  @Override
  public Form form() {
    return Form.line(N, K);
  }

  @Override
  public List<String> sampleAndTraps() {
    return List.of(
        "7 3", "1 1", // A comma after the only seat.
        "4 4"); // Counting stops once fewer than K remain.
  }

  @Override
  public Query query(Values in) {
    return new JosephusQuery(Josephus.of(in.get(N), in.get(K)), new View.Whole());
  }

  @Override
  public Layout layout() {
    return Layout.ANGLED;
  }
}
