package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Layout;
import dev.countout.cli.output.Query;
import dev.countout.core.Josephus;

/** The whole Josephus order, in angle brackets. Three problems differ only in their limits. */
final class Boj1158 implements Problem {
  private static final Field K = Field.upToN("K");
  private final String title;
  private final double seconds;
  private final Field size;

  Boj1158(String title, double seconds, int mostSeats) {
    this.title = title;
    this.seconds = seconds;
    size = Field.number("N", 1, mostSeats);
  }

  @Override
  public Form form() {
    return Form.line(size, K);
  }

  @Override
  public Statement statement() {
    return Statement.of(
            title, "N people stand in a circle, and every K-th leaves. Print the order.")
        .withSample("7 3", "<3, 6, 2, 7, 5, 1, 4>")
        .withSeconds(seconds)
        .withTraps(
            "1 1", // A comma after the only seat.
            "4 4") // Counting stops once fewer than K remain.
    ;
  }

  @Override
  public Query query(Values in) {
    return JosephusQuery.order(Josephus.of(in.size(), in.get(K)));
  }

  @Override
  public Layout layout() {
    return Layout.ANGLED;
  }
}
