package dev.countout.cli.command;

import dev.countout.cli.explain.Story;
import dev.countout.cli.output.AnswerWriter;
import dev.countout.cli.output.CircleQuery;
import dev.countout.cli.output.Format;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Labels;
import dev.countout.cli.output.Layout;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.View;
import dev.countout.cli.shell.OutputFile;
import dev.countout.cli.shell.Progress;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Sink;
import dev.countout.cli.shell.Source;
import dev.countout.cli.text.Names;
import dev.countout.core.Josephus;
import dev.countout.core.Order;
import dev.countout.core.Solvers;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/** Answers queries within the work limit, and sends the answer and the story where they are due. */
final class Answerer implements AutoCloseable {
  /** Less work than this is over long before a bar would show, so its thread is spared. */
  private static final double WORK_WORTH_A_BAR = 1e5;

  private static final double BYTES_PER_SEAT_TRACED = 0.25;

  private final Options options;
  private final Shell shell;
  private final Solvers solvers;
  private final WorkLimit limit;
  private OutputFile answerFile;
  private OutputFile pageFile;
  private Sink sink;

  Answerer(Options options, Shell shell) {
    this.options = options;
    this.shell = shell;
    solvers = options.implementation().solvers(options.threads());
    limit = new WorkLimit(options);
  }

  Solvers solvers() {
    return solvers;
  }

  /** Returns what a search is to tell of its work. */
  DoubleConsumer meter() {
    return limit;
  }

  /** Answers the one query of a run, whose judge lays a list out so. */
  void answer(Query query, Layout judgeLayout, Labels labels) {
    double work = admit(query, labels);
    if (options.wantsStory()) {
      tell(query, labels);
    }
    boolean searching = query.items() == 0;
    Progress bar = searching ? shell.begin("searching", 0) : begin("solving", work, query.items());
    query.answer(solvers, limit, writer(judgeLayout, labels, bar));
  }

  /** Checks a query against the limits before it is answered, and returns its work. */
  double admit(Query query, Labels labels) {
    double work = estimate(query, labels);
    return !limit.allows(work) && isInstant(query) ? 0 : spend(work);
  }

  /**
   * Does the same for a plain game's turn, or if {@code asked} is negative for that seat, usually
   * with no object made.
   */
  double admit(long size, long step, long asked) {
    limit.admit((double) size);
    double work = solvers.josephus().workAt(size, step, asked > 0 ? asked : size);
    if (asked > 0 || limit.allows(work)) {
      return spend(work);
    }
    return admit(
        new JosephusQuery(Josephus.of(size, step), new View.TurnOf(BigInteger.valueOf(-asked))),
        Labels.NUMBERS);
  }

  /** Refuses a query that is too large for the solver, and returns the work of any other. */
  double estimate(Query query, Labels labels) {
    double size = query.size().doubleValue();
    limit.admit(size);
    shell.expectHeap(size <= Order.MAX_PLAYED ? size * bytesPerSeat(query, labels) : 0);
    return query.work(solvers);
  }

  /** Counts work against the limit, and returns it. */
  double spend(double work) {
    limit.accept(work);
    return work;
  }

  /** A seat's turn is estimated for the last seat to leave, so it is tried for a moment too. */
  private boolean isInstant(Query query) {
    if (!(query instanceof CircleQuery circle && circle.view() instanceof View.TurnOf asked)) {
      return false;
    }
    Order order = circle.order(solvers);
    Optional<BigInteger> turn = order.tryTurnOf(asked.seat(), WorkLimit.MOMENT);
    return turn.isPresent() && limit.acceptTrial(order.workBetween(turn.get(), turn.get()));
  }

  private double bytesPerSeat(Query query, Labels labels) {
    Implementation solver = options.implementation();
    return query.bytesPerSeat(solver.bytesPerSeat, solver.bytesPerValue)
        + (options.wantsStory() ? BYTES_PER_SEAT_TRACED : 0)
        + (labels.areNames() ? Names.BYTES_EACH : 0);
  }

  /** Returns a bar that counts so many items, or null if the work is too little to need one. */
  Progress begin(String label, double work, double items) {
    return work > WORK_WORTH_A_BAR ? shell.begin(label, items) : null;
  }

  /** Writes the table and the page, as far as they are asked for. */
  void tell(Query query, Labels labels) {
    shell.begin("tracing", 0);
    Story story = Story.of(query.played(solvers, limit, labels), solvers, labels);
    String table = options.explain.isGiven() ? story.table() + "\n" : "";
    if (options.html.isGiven()) {
      String page = story.page();
      pageFile = OutputFile.create(options.html.value());
      pageFile.sink().text(page).flush();
    }
    sink().text(table);
  }

  AnswerWriter writer(Layout judgeLayout, Labels labels, Progress bar) {
    Format format = options.format(labels.areNames() ? Format.LINES : Format.JUDGE);
    return new AnswerWriter(sink(), format, judgeLayout, labels, bar);
  }

  Sink sink() {
    if (sink == null) {
      String file = options.output.value();
      answerFile = file == null || file.equals(Source.STANDARD) ? null : OutputFile.create(file);
      sink = answerFile != null ? answerFile.sink() : shell.output();
    }
    return sink;
  }

  /** Puts all that has been written in its place. No old file goes before every write is done. */
  void deliver() {
    sink().flush();
    if (answerFile != null) {
      answerFile.commit();
    }
    deliverPage();
  }

  void deliverPage() {
    if (pageFile != null) {
      pageFile.commit();
    }
  }

  @Override
  public void close() {
    if (pageFile != null) {
      pageFile.close();
    }
    if (answerFile != null) {
      answerFile.close();
    }
  }
}
