package dev.countout.cli.command;

import dev.countout.cli.output.Labels;
import dev.countout.cli.output.Layout;
import dev.countout.cli.output.ListWriter;
import dev.countout.cli.query.JosephusQuery;
import dev.countout.cli.query.Seating;
import dev.countout.cli.query.View;
import dev.countout.cli.query.WorkLimit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Progress;
import dev.countout.cli.shell.Source;
import dev.countout.cli.text.KeywordLines;
import dev.countout.cli.text.Numbers;
import dev.countout.core.Josephus;
import dev.countout.core.JosephusSolver;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;

/**
 * The lines of a {@code query} file, all checked before any is answered.
 *
 * <p>Objects would take most of the time and memory of such a file. So a line whose N fits a long
 * is held as three longs, and goes to the solver's short cuts. Only the others become queries.
 */
final class QueryFile {

  /** About a quarter of a second, against the twentieth that starting a pool takes. */
  private static final double WORK_WORTH_SHARING = 1e8;

  /** A line whose N does not fit a long. */
  private record LargeQuery(Josephus game, View.Single view) {}

  private final Labels labels;
  private final Answerer answerer;
  private final JosephusSolver solver;

  /** For each line N, K, and then its turn or the negative of its seat. N is 0 if it is large. */
  private long[] cells = new long[3];

  private final Queue<LargeQuery> large = new ArrayDeque<>();
  private int count;
  private double work;

  QueryFile(Labels labels, Answerer answerer) {
    this.labels = labels;
    this.answerer = answerer;
    solver = answerer.solvers().josephus();
  }

  void read(Source source, int most) {
    KeywordLines lines = new KeywordLines(source, "survivor", "at", "when");
    do {
      // The JIT compiles a method long before it compiles a running loop, so the body is one call.
      readLine(lines, most);
    } while (lines.hasNext());
  }

  private void readLine(KeywordLines lines, int most) {
    String kind = lines.next();
    Numbers numbers = lines.numbers();
    long size = lines.firstNumber();
    LargeQuery query = size > 0 ? null : readLarge(kind, numbers);
    long step = size > 0 ? numbers.nextWithin("K", 1, Long.MAX_VALUE) : 0;
    long asked = size > 0 ? readAsked(kind, numbers, size) : 0;
    numbers.requireEnd("the query");
    try {
      if (count == most) {
        throw Failure.badInput("found over " + count + " queries; --no-limit lifts that limit");
      }
      if (query != null) {
        work +=
            answerer
                .limit()
                .charge(new JosephusQuery(query.game(), query.view()), answerer.solvers());
        large.add(query);
      } else {
        work += charge(size, step, asked);
      }
    } catch (Failure pastLimit) {
      throw Failure.badInput(lines.place() + ": " + pastLimit.getMessage());
    }
    add(Math.max(size, 0), step, asked);
  }

  /**
   * Counts a line's work against the limit, and returns that work. It usually creates no object.
   */
  private double charge(long size, long step, long asked) {
    WorkLimit limit = answerer.limit();
    limit.checkSize((double) size);
    double estimate = solver.workAt(size, step, asked > 0 ? asked : size);
    if (asked < 0 && !limit.allows(estimate)) {
      View turnOfSeat = new View.TurnOf(BigInteger.valueOf(-asked));
      return limit.charge(
          new JosephusQuery(Josephus.of(size, step), turnOfSeat), answerer.solvers());
    }
    limit.accept(estimate);
    return estimate;
  }

  private long readAsked(String kind, Numbers numbers, long size) {
    if (kind.equals("when")) {
      return -labels.toSeat(
          numbers.nextWithin("a seat", labels.toNumber(1), labels.toNumber(size)));
    }
    return kind.equals("at") ? numbers.nextWithin("a turn", 1, size) : size;
  }

  private LargeQuery readLarge(String kind, Numbers numbers) {
    BigInteger size = numbers.current().asCount("N");
    Josephus game = Josephus.of(size, numbers.next().asStep());
    if (kind.equals("when")) {
      return new LargeQuery(
          game,
          new View.TurnOf(
              new Seating(size, labels, /* acceptsNames= */ false).seat(numbers.next())));
    }
    return new LargeQuery(
        game, new View.SeatAt(kind.equals("at") ? numbers.next().asTurn(size) : size));
  }

  private void add(long size, long step, long asked) {
    int at = 3 * count++;
    if (at == cells.length) {
      cells = Arrays.copyOf(cells, 2 * at);
    }
    cells[at] = size;
    cells[at + 1] = step;
    cells[at + 2] = asked;
  }

  void answer(int threads) {
    Progress bar = answerer.beginBar("answering", work, count);
    ListWriter answers = answerer.writer(Layout.LINES, labels, bar).numbers("answers");
    long[] ready = threads > 1 && work > WORK_WORTH_SHARING ? answerOnThreads(threads) : null;
    for (int line = 0; line < count; line++) {
      if (cells[3 * line] == 0) {
        LargeQuery query = large.remove();
        answers.add(query.view().number(solver.order(query.game()), labels));
      } else {
        answers.add(ready != null ? ready[line] : number(line));
      }
    }
    answers.close();
    answerer.sink().text("\n");
  }

  private long[] answerOnThreads(int threads) {
    ForkJoinPool pool = new ForkJoinPool(threads);
    try {
      return pool.submit(
              () -> IntStream.range(0, count).parallel().mapToLong(this::number).toArray())
          .join();
    } finally {
      pool.shutdownNow();
    }
  }

  /** Returns the answer of a line, or 0 if it is a large one. */
  private long number(int line) {
    long size = cells[3 * line];
    long step = cells[3 * line + 1];
    long asked = cells[3 * line + 2];
    if (asked > 0) {
      return labels.toNumber(solver.seatAt(size, step, asked));
    }
    return size == 0 ? 0 : solver.turnOf(size, step, -asked);
  }
}
