package dev.countout.cli.command;

import dev.countout.cli.output.Format;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Labels;
import dev.countout.cli.output.ListWriter;
import dev.countout.cli.output.RowWriter;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Progress;
import dev.countout.cli.text.Token;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Supplier;

final class TableCommand extends Command {
  /** Making and printing a row, besides solving it. */
  private static final double WORK_PER_ROW = 30;

  /** The most Ks whose survivors are carried from one N to the next. */
  private static final int MAX_CARRIED = 100_000;

  private final RuleOptions rules = new RuleOptions(flags);
  private final ViewOptions views = new ViewOptions();

  TableCommand(Options options) {
    super(options);
    flags.addAll(views.ofTable());
  }

  @Override
  Help help() {
    return new Help(
        "Print a row for each N and K: the survivor, or another view.",
        "table N1..N2 [K1..K2] [OPTION...]",
        "A lone number is a range of one. With --steps there is no K.",
        "table 1..100 2..5\ntable 1..1e6 3 --format plain\ntable 5..9 --steps primes --when 1");
  }

  @Override
  void answer(Operands operands, Answerer answerer) {
    options.checkForNoGame("table");
    if (words.size() != (rules.hasSteps() ? 1 : 2)) {
      throw Failure.refusal(
          rules.hasSteps()
              ? "table takes one range, of N, since --steps takes the place of K"
              : "table takes a range of N and a range of K, as in table 1..100 2..5");
    }
    Range sizes = Range.of("argument 1", "N", words.get(0));
    Range steps = Range.of("argument 2", "K", rules.hasSteps() ? "1" : words.get(1));
    Token.ofArgument("argument 2", steps.last().toString()).asStep();
    boolean carried = views.isSurvivor() && sizes.length() > 1 && steps.length() <= MAX_CARRIED;
    double rows = sizes.length() * steps.length();
    double work = rows * meanWork(sizes, steps, carried, answerer);
    answerer.spend(work);
    print(sizes, steps, carried, answerer, answerer.begin("tabulating", work, rows));
  }

  /** Estimates a row's work. The samples hold both ends, so a row with no answer is met here. */
  private double meanWork(Range sizes, Range steps, boolean carried, Answerer answerer) {
    DoubleSummaryStatistics work = new DoubleSummaryStatistics();
    for (BigInteger n : sizes.samples()) {
      for (BigInteger k : steps.samples()) {
        JosephusQuery row = row(n, k.longValue());
        double afresh = answerer.estimate(row, options.numbering());
        double next = answerer.solvers().josephus().workOfNextSurvivor(row.game());
        work.accept(WORK_PER_ROW + (carried ? next + afresh / sizes.length() : afresh));
      }
    }
    return work.getAverage();
  }

  private JosephusQuery row(BigInteger size, long k) {
    Seating seating = new Seating(size, options.numbering());
    try {
      return new JosephusQuery(rules.game(seating, k), views.single(seating));
    } catch (Failure failure) {
      throw failure.in("the row N = " + size);
    }
  }

  private void print(Range sizes, Range steps, boolean carried, Answerer answerer, Progress bar) {
    Format format = options.format(Format.JUDGE);
    boolean headless = format == Format.PLAIN || format == Format.LINES;
    boolean showsK = !rules.hasSteps() && !(headless && steps.length() == 1);
    Labels labels = options.numbering();
    String key = views.single(new Seating(sizes.first(), labels)).key();
    RowWriter table =
        new RowWriter(answerer.sink(), format, showsK ? List.of("n", "k", key) : List.of("n", key));
    long firstK = steps.first().longValue();
    long moreKs = steps.last().longValue() - firstK;
    List<Supplier<BigInteger>> survivors = new ArrayList<>();
    for (long i = 0; carried && i <= moreKs; i++) {
      survivors.add(answerer.solvers().josephus().survivors(row(sizes.first(), firstK + i).game()));
    }
    for (BigInteger n = sizes.first(); n.compareTo(sizes.last()) <= 0; n = n.add(BigInteger.ONE)) {
      for (long i = 0; i <= moreKs; i++) {
        ListWriter row = table.row();
        row.test(n);
        if (showsK) {
          row.add(firstK + i);
        }
        row.test(
            carried
                ? labels.toNumber(survivors.get((int) i).get())
                : row(n, firstK + i).number(answerer.solvers(), labels));
        row.close();
        if (bar != null) {
          bar.accept(1);
        }
      }
    }
    table.close();
  }
}
