package dev.countout.cli.command;

import dev.countout.cli.shell.Progress;
import dev.countout.core.Josephus;
import dev.countout.core.JosephusSolver;
import dev.countout.core.Steps;
import dev.countout.queries.JosephusQuery;
import dev.countout.queries.QueryOptions;
import dev.countout.queries.QueryValues;
import dev.countout.queries.Rules;
import dev.countout.queries.Seating;
import dev.countout.queries.View;
import dev.countout.queries.Views;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.output.Format;
import dev.countout.queries.output.ListWriter;
import dev.countout.queries.output.RowWriter;
import dev.countout.queries.text.Range;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The rows that {@code table} prints: one Josephus game for each N and K. */
final class GameTable {
  /** The work of making and printing a row, apart from solving its game. */
  private static final double WORK_PER_ROW = 30;

  /** The maximum number of Ks in an incremental table. See {@link #incremental}. */
  private static final int MAX_INCREMENTAL_STEPS = 100_000;

  private record Row(Josephus game, View.Single view) {}

  private final QueryValues values;
  private final Range sizes;
  private final Range steps;
  private final Answerer answerer;
  private final JosephusSolver solver;

  /** The value of --steps, which takes the place of K. */
  private final Optional<Steps> fixedSteps;

  /**
   * Whether the survivor for each N is computed from the survivor for N − 1, instead of solving
   * each game separately.
   */
  private final boolean incremental;

  GameTable(QueryValues values, Range sizes, Range steps, Answerer answerer) {
    this.values = values;
    this.sizes = sizes;
    this.steps = steps;
    this.answerer = answerer;
    solver = answerer.solvers().josephus();
    fixedSteps = values.has(QueryOptions.STEPS) ? Optional.of(values.steps()) : Optional.empty();
    boolean ofSurvivors =
        !values.has(QueryOptions.AT)
            && !values.has(QueryOptions.WHEN)
            && !values.has(QueryOptions.PERIOD);
    incremental = ofSurvivors && sizes.length() > 1 && steps.length() <= MAX_INCREMENTAL_STEPS;
  }

  private Row row(BigInteger size, long k) {
    Seating seating = Seating.of(size, values);
    try {
      Steps rule = fixedSteps.isPresent() ? fixedSteps.get() : Steps.of(k);
      return new Row(Rules.game(values, seating, rule), Views.ofTableRow(values, seating));
    } catch (BadInput failure) {
      throw failure.in("the row N = " + size);
    }
  }

  /**
   * Estimates the mean work of a row from a sample of rows. The sample includes the first and the
   * last row, so an invalid row causes its error here, before anything is printed.
   */
  private double meanWork() {
    DoubleSummaryStatistics work = new DoubleSummaryStatistics();
    for (BigInteger n : sizes.samples()) {
      for (BigInteger k : steps.samples()) {
        Row row = row(n, k.longValue());
        double fromScratch =
            answerer
                .limit()
                .estimate(new JosephusQuery(row.game(), row.view()), answerer.solvers());
        double fromPrevious = solver.workOfNextSurvivor(row.game()) + fromScratch / sizes.length();
        work.accept(WORK_PER_ROW + (incremental ? fromPrevious : fromScratch));
      }
    }
    return work.getAverage();
  }

  void print(Format format) {
    double rows = sizes.length() * steps.length();
    double work = rows * meanWork();
    answerer.limit().accept(work);
    Progress bar = answerer.beginBar("tabulating", work, rows);

    long firstK = steps.first().longValue();
    long moreKs = steps.last().longValue() - firstK;
    boolean hasHeading = format == Format.JUDGE || format == Format.JSON;
    boolean showsK = fixedSteps.isEmpty() && (hasHeading || moreKs > 0);
    String key = row(sizes.first(), firstK).view().key();
    RowWriter table =
        new RowWriter(answerer.sink(), format, showsK ? List.of("n", "k", key) : List.of("n", key));
    List<Supplier<BigInteger>> survivors = new ArrayList<>();
    for (long i = 0; incremental && i <= moreKs; i++) {
      survivors.add(solver.survivors(row(sizes.first(), firstK + i).game()));
    }
    for (BigInteger n = sizes.first(); n.compareTo(sizes.last()) <= 0; n = n.add(BigInteger.ONE)) {
      for (long i = 0; i <= moreKs; i++) {
        ListWriter cells = table.row();
        cells.add(n);
        if (showsK) {
          cells.add(firstK + i);
        }
        cells.add(
            incremental
                ? values.labels().toNumber(survivors.get((int) i).get())
                : solve(row(n, firstK + i)));
        cells.close();
        if (bar != null) {
          bar.accept(1);
        }
      }
    }
    table.close();
  }

  private BigInteger solve(Row row) {
    return row.view().number(solver.order(row.game()), values.labels());
  }
}
