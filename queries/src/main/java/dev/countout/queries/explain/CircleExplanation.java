package dev.countout.queries.explain;

import dev.countout.core.CircleTrace.Turn;
import dev.countout.core.Order;
import dev.countout.core.Solvers;
import dev.countout.queries.CircleQuery;
import dev.countout.queries.Query;
import dev.countout.queries.Turns;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Columns;
import dev.countout.queries.io.Table;
import dev.countout.queries.io.Visible;
import dev.countout.queries.output.Labels;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** Explains a Josephus game or a circle of balloons. */
final class CircleExplanation implements Explanation {
  private static final int MAX_ROWS = 10_000;
  private static final int NAME_COLUMNS = 16;

  /**
   * The data for the page's script, which is sent as JSON.
   *
   * @param question what a search asked, or an empty string
   * @param rule the rule of the game
   * @param named whether the seats have names
   * @param ofBalloons whether the seats are balloons
   * @param labels the name or number that is shown on each seat
   * @param mentions the text that refers to each seat in captions and in the order
   * @param notes the note of each seat, if the game has notes
   * @param turns the whole game
   */
  record PageGame(
      String question,
      String rule,
      boolean named,
      boolean ofBalloons,
      List<String> labels,
      List<String> mentions,
      List<Integer> notes,
      List<PageTurn> turns) {}

  /**
   * A turn on the page. The count and the number of full laps are strings, because they may be too
   * large for JavaScript's numbers. Each is null if the turn has none.
   */
  record PageTurn(int seat, String count, boolean clockwise, String laps, List<Integer> counted) {}

  /** The user's query. For a search, {@code query} is the game with the K that was found. */
  private final Query asked;

  private final CircleQuery query;
  private final Solvers solvers;
  private final Labels labels;
  private final CircleWording wording;

  CircleExplanation(
      Query asked, CircleQuery query, CircleWording wording, Solvers solvers, Labels labels) {
    this.asked = asked;
    this.query = query;
    this.solvers = solvers;
    this.labels = labels;
    this.wording = wording;
  }

  @Override
  public String table() {
    Turns shown = query.view().turnsChosen().orElse(Turns.all(query.size()));
    requireTableFits(shown.count());
    List<Turn> turns =
        shown.isEmpty()
            ? List.of()
            : query.trace(solvers, shown.first().intValue(), shown.last().intValue()).turns();
    Table table = new Table(0);
    String heading = "Remaining, " + wording.direction(true) + " from the cursor";
    table.add(
        List.of("Turn", "Count", wording.leavesHeading()),
        room -> heading.length() <= room ? heading : "Remaining");
    for (Turn turn : turns) {
      String count =
          isFirstOut(turn)
              ? "first out"
              : turn.exactCount().abs() + " " + wording.direction(turn.count() > 0);
      table.add(
          List.of(Integer.toString(turn.number()), count, label(turn.seat())),
          room ->
              Columns.elided(
                  labels(turn.remaining()),
                  labels(turn.remainingAnticlockwise()),
                  query.size().intValue() - turn.number(),
                  labels.areNames() ? ", " : " ",
                  room));
    }
    return table.text();
  }

  private void requireTableFits(BigInteger rows) {
    if (query.view().turnsChosen().isEmpty() && rows.doubleValue() > MAX_SHOWN) {
      throw new BadInput(
          "the game has more than "
              + MAX_SHOWN
              + " turns; use --head or --tail to choose which turns --explain shows");
    }
    if (query.size().compareTo(BigInteger.valueOf(Order.MAX_PLAYED)) > 0) {
      throw new BadInput(
          "--explain plays the game, so it supports at most " + Order.MAX_PLAYED + " seats");
    }
    if (rows.intValue() > MAX_ROWS) {
      throw new BadInput("--explain shows at most " + MAX_ROWS + " turns, not " + rows);
    }
  }

  private boolean isFirstOut(Turn turn) {
    return turn.number() == 1 && wording.opensWithFirstOut();
  }

  private Iterator<String> labels(IntStream seats) {
    return seats.mapToObj(this::label).iterator();
  }

  private String label(int seat) {
    return Columns.clipped(Visible.of(labels.of(seat)), NAME_COLUMNS);
  }

  @Override
  public String page(String problem) {
    Page.requireFits(query.size(), "seats");
    int size = query.size().intValue();
    SeatNames names = new SeatNames(labels, size);
    List<PageTurn> turns =
        query.trace(solvers, 1, size).turns().stream().map(turn -> onPage(turn, size)).toList();
    return Page.of(
        problem,
        new PageGame(
            Questions.of(asked, query, names),
            wording.rule(names),
            labels.areNames(),
            wording.isOfBalloons(),
            names.labels(),
            IntStream.rangeClosed(1, size).mapToObj(names::mention).toList(),
            wording.notes(),
            turns),
        "ring.js",
        "circle.js");
  }

  private PageTurn onPage(Turn turn, int size) {
    BigInteger count = turn.exactCount().abs();
    List<Integer> counted = turn.counted();
    String written = isFirstOut(turn) ? null : count.toString();
    BigInteger laps =
        count.subtract(BigInteger.ONE).divide(BigInteger.valueOf(size - turn.number() + 1L));
    return new PageTurn(
        turn.seat(),
        written,
        turn.count() > 0,
        laps.signum() > 0 ? laps.toString() : null,
        counted);
  }
}
