package dev.countout.cli.command;

import dev.countout.cli.shell.Progress;
import dev.countout.core.Josephus;
import dev.countout.core.JosephusSolver;
import dev.countout.queries.JosephusQuery;
import dev.countout.queries.Seating;
import dev.countout.queries.View;
import dev.countout.queries.WorkLimit;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Source;
import dev.countout.queries.output.Labels;
import dev.countout.queries.output.Layout;
import dev.countout.queries.output.ListWriter;
import dev.countout.queries.text.KeywordLines;
import dev.countout.queries.text.Numbers;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;

/**
 * Reads and answers a file for the {@code query} command. Every line is checked before any line is
 * answered.
 *
 * <p>Creating objects for each line would take most of the time and memory of a run. So a line
 * whose N fits in a long is stored as three longs, and is answered by the solver's methods that
 * take longs. Only the other lines become objects.
 */
final class QueryFile {

  /**
   * The minimum work for which the lines are answered on several threads. It takes about 0.25 s,
   * and starting a thread pool takes about 0.05 s.
   */
  private static final double MIN_WORK_FOR_THREADS = 1e8;

  /** A line whose N does not fit in a long. */
  private record LargeQuery(Josephus game, View.Single view) {}

  private final Labels labels;
  private final Answerer answerer;
  private final JosephusSolver solver;

  /**
   * Three longs for each line: N, K, and either the turn that is asked about or the seat that is
   * asked about. A seat is stored as a negative number. N is 0 if the line is a {@link LargeQuery}.
   */
  private long[] cells = new long[3];

  private final Queue<LargeQuery> large = new ArrayDeque<>();
  private int count;
  private double work;

  QueryFile(Labels labels, Answerer answerer) {
    this.labels = labels;
    this.answerer = answerer;
    solver = answerer.solvers().josephus();
  }

  void read(Source source, int maxLines) {
    KeywordLines lines = new KeywordLines(source, "survivor", "at", "when");
    do {
      // The loop body is a single call, because the JIT compiles a method that is called often much
      // sooner than it compiles a running loop.
      readLine(lines, maxLines);
    } while (lines.hasNext());
  }

  private void readLine(KeywordLines lines, int maxLines) {
    String kind = lines.next();
    Numbers numbers = lines.numbers();
    long size = lines.firstNumber();
    LargeQuery query = size > 0 ? null : readLarge(kind, numbers);
    long step = size > 0 ? numbers.nextWithin("K", 1, Long.MAX_VALUE) : 0;
    long turnOrSeat = size > 0 ? readTurnOrSeat(kind, numbers, size) : 0;
    numbers.requireEnd("the query");
    try {
      if (count == maxLines) {
        throw new BadInput("found over " + count + " queries; add --no-limit to allow more");
      }
      if (query != null) {
        work +=
            answerer
                .limit()
                .charge(new JosephusQuery(query.game(), query.view()), answerer.solvers());
        large.add(query);
      } else {
        work += charge(size, step, turnOrSeat);
      }
    } catch (BadInput limitExceeded) {
      throw new BadInput(lines.place() + ": " + limitExceeded.getMessage());
    }
    add(Math.max(size, 0), step, turnOrSeat);
  }

  /**
   * Counts a line's work against the limit, and returns that work. It usually creates no object.
   */
  private double charge(long size, long step, long turnOrSeat) {
    WorkLimit limit = answerer.limit();
    limit.checkSize((double) size);
    double estimate = solver.workAt(size, step, turnOrSeat > 0 ? turnOrSeat : size);
    if (turnOrSeat < 0 && !limit.allows(estimate)) {
      View turnOfSeat = new View.TurnOf(BigInteger.valueOf(-turnOrSeat));
      return limit.charge(
          new JosephusQuery(Josephus.of(size, step), turnOfSeat), answerer.solvers());
    }
    limit.accept(estimate);
    return estimate;
  }

  private long readTurnOrSeat(String kind, Numbers numbers, long size) {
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
      return new LargeQuery(game, new View.TurnOf(new Seating(size, labels).seat(numbers.next())));
    }
    return new LargeQuery(
        game, new View.SeatAt(kind.equals("at") ? numbers.next().asTurn(size) : size));
  }

  private void add(long size, long step, long turnOrSeat) {
    int at = 3 * count++;
    if (at == cells.length) {
      cells = Arrays.copyOf(cells, 2 * at);
    }
    cells[at] = size;
    cells[at + 1] = step;
    cells[at + 2] = turnOrSeat;
  }

  void answer(int threads) {
    Progress bar = answerer.beginBar("answering", work, count);
    ListWriter answers = answerer.writer(Layout.LINES, labels, bar).numbers("answers");
    long[] ready = threads > 1 && work > MIN_WORK_FOR_THREADS ? answerOnThreads(threads) : null;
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

  /** Returns the answer to a line, or 0 if the line is a {@link LargeQuery}. */
  private long number(int line) {
    long size = cells[3 * line];
    long step = cells[3 * line + 1];
    long turnOrSeat = cells[3 * line + 2];
    if (turnOrSeat > 0) {
      return labels.toNumber(solver.seatAt(size, step, turnOrSeat));
    }
    return size == 0 ? 0 : solver.turnOf(size, step, -turnOrSeat);
  }
}
