package dev.countout.cli.explain;

import dev.countout.cli.output.Labels;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Visible;
import dev.countout.core.BalloonSolver;
import dev.countout.core.Balloons;
import dev.countout.core.CircleTrace;
import dev.countout.core.CircleTrace.Turn;
import dev.countout.core.Josephus;
import dev.countout.core.JosephusSolver;
import dev.countout.core.Order;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The story of a Josephus game or of balloons. */
public final class CircleStory implements Story {
  private static final int MAX_ROWS = 10_000;
  private static final int NAME_COLUMNS = 16;

  /** What differs between the games. {@code notes} is null for Josephus. */
  private record Game(
      BigInteger size,
      boolean firstOut,
      IntUnaryOperator notes,
      BiFunction<Integer, Integer, CircleTrace> tracer) {}

  /** What the page's script is given, as JSON. */
  record PageGame(boolean named, List<String> labels, List<Integer> notes, List<PageTurn> turns) {}

  /** A turn on the page. Its count is text, since it may be past what a script's numbers hold. */
  record PageTurn(int seat, String count, boolean clockwise, boolean laps, List<Integer> counted) {}

  private final Game game;
  private final Labels labels;
  private final BigInteger first;
  private final BigInteger last;

  private CircleStory(Game game, Labels labels, BigInteger first, BigInteger last) {
    this.game = game;
    this.labels = labels;
    this.first = first;
    this.last = last;
  }

  /** Returns the story of a game, whose table runs from one turn to another. */
  public static Story of(
      Josephus game, JosephusSolver solver, Labels labels, BigInteger first, BigInteger last) {
    boolean firstOut = game.opening().isFirstOut();
    Game told = new Game(game.size(), firstOut, null, (a, b) -> CircleTrace.of(game, solver, a, b));
    return new CircleStory(told, labels, first, last);
  }

  /** Returns the story of balloons, whose table runs from one turn to another. */
  public static Story of(
      Balloons balloons, BalloonSolver solver, Labels labels, BigInteger first, BigInteger last) {
    BigInteger size = BigInteger.valueOf(balloons.size());
    Game told =
        new Game(size, true, balloons::note, (a, b) -> CircleTrace.of(balloons, solver, a, b));
    return new CircleStory(told, labels, first, last);
  }

  @Override
  public String table() {
    requireTableFits();
    CircleTrace trace = game.tracer().apply(first.intValue(), last.intValue());
    boolean balloons = game.notes() != null;
    Table table = new Table();
    String heading = "Remaining, " + direction(true) + " from the cursor";
    table.add(
        List.of("Turn", "Count", balloons ? "Pops" : "Leaves"),
        room -> heading.length() <= room ? heading : "Remaining");
    for (Turn turn : trace.turns()) {
      String count =
          isFirstOut(turn)
              ? "first out"
              : Math.abs(turn.count()) + " " + direction(turn.count() > 0);
      table.add(
          List.of(Integer.toString(turn.number()), count, label(turn.seat())),
          room ->
              Columns.elided(
                  labels(turn.remaining()),
                  labels(turn.remainingAnticlockwise()),
                  trace.size() - turn.number(),
                  labels.areNames() ? ", " : " ",
                  room));
    }
    return table.render();
  }

  private void requireTableFits() {
    if (game.size().compareTo(BigInteger.valueOf(Order.MAX_PLAYED)) > 0) {
      throw Failure.refusal(
          "--explain plays the game, so it takes at most " + Order.MAX_PLAYED + " seats");
    }
    int rows = last.intValue() - first.intValue() + 1;
    if (rows > MAX_ROWS) {
      throw Failure.refusal("--explain shows at most " + MAX_ROWS + " turns, not " + rows);
    }
  }

  private boolean isFirstOut(Turn turn) {
    return turn.number() == 1 && game.firstOut();
  }

  private String direction(boolean clockwise) {
    if (game.notes() != null) {
      return clockwise ? "right" : "left";
    }
    return clockwise ? "clockwise" : "anticlockwise";
  }

  private Iterator<String> labels(IntStream seats) {
    return seats.mapToObj(this::label).iterator();
  }

  private String label(int seat) {
    return Columns.clipped(Visible.of(labels.of(seat)), NAME_COLUMNS);
  }

  @Override
  public String page() {
    Page.requireFits(game.size(), "seats");
    int size = game.size().intValue();
    List<String> shown =
        IntStream.rangeClosed(1, size).mapToObj(seat -> Visible.of(labels.of(seat))).toList();
    List<Integer> notes =
        game.notes() == null
            ? null
            : IntStream.rangeClosed(1, size).map(game.notes()).boxed().toList();
    List<PageTurn> turns = game.tracer().apply(1, size).turns().stream().map(this::onPage).toList();
    return Page.of("circle.js", new PageGame(labels.areNames(), shown, notes, turns));
  }

  private PageTurn onPage(Turn turn) {
    long count = Math.abs(turn.count());
    List<Integer> counted = turn.counted();
    String written = isFirstOut(turn) ? null : Long.toString(count);
    return new PageTurn(turn.seat(), written, turn.count() > 0, count > counted.size(), counted);
  }
}
