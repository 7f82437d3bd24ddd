package dev.countout.cli.explain;

import dev.countout.cli.output.BalloonQuery;
import dev.countout.cli.output.CircleQuery;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Labels;
import dev.countout.cli.output.View;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Visible;
import dev.countout.core.CircleTrace;
import dev.countout.core.CircleTrace.Turn;
import dev.countout.core.Order;
import dev.countout.core.Solvers;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** The story of a Josephus game or of balloons. */
final class CircleStory implements Story {
  private static final int MAX_ROWS = 10_000;
  private static final int NAME_COLUMNS = 16;

  /** What the page's script is given, as JSON. */
  record PageGame(
      String rule, boolean named, List<String> labels, List<Integer> notes, List<PageTurn> turns) {}

  /**
   * A turn on the page. Its count and whole laps are text, since they may be past a script's
   * numbers, or null if there are none.
   */
  record PageTurn(int seat, String count, boolean clockwise, String laps, List<Integer> counted) {}

  private final CircleQuery query;
  private final Solvers solvers;
  private final Labels labels;
  private final boolean balloons;

  CircleStory(CircleQuery query, Solvers solvers, Labels labels) {
    this.query = query;
    this.solvers = solvers;
    this.labels = labels;
    balloons = query instanceof BalloonQuery;
  }

  @Override
  public String table() {
    View.Stretch shown =
        query.view() instanceof View.Stretch asked
            ? asked
            : new View.Stretch(BigInteger.ONE, query.size());
    requireTableFits(shown.length());
    CircleTrace trace = query.trace(solvers, shown.first().intValue(), shown.last().intValue());
    Table table = new Table();
    String heading = "Remaining, " + direction(true) + " from the cursor";
    table.add(
        List.of("Turn", "Count", balloons ? "Pops" : "Leaves"),
        room -> heading.length() <= room ? heading : "Remaining");
    for (Turn turn : trace.turns()) {
      String count =
          isFirstOut(turn)
              ? "first out"
              : turn.exactCount().abs() + " " + direction(turn.count() > 0);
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

  private void requireTableFits(BigInteger rows) {
    if (!(query.view() instanceof View.Stretch) && rows.doubleValue() > MAX_SHOWN) {
      throw Failure.refusal(
          "past " + MAX_SHOWN + " turns, --explain needs --head or --tail to choose some");
    }
    if (query.size().compareTo(BigInteger.valueOf(Order.MAX_PLAYED)) > 0) {
      throw Failure.refusal(
          "--explain plays the game, so it takes at most " + Order.MAX_PLAYED + " seats");
    }
    if (rows.intValue() > MAX_ROWS) {
      throw Failure.refusal("--explain shows at most " + MAX_ROWS + " turns, not " + rows);
    }
  }

  private boolean isFirstOut(Turn turn) {
    return turn.number() == 1
        && !(query instanceof JosephusQuery asked && !asked.game().opening().isFirstOut());
  }

  private String direction(boolean clockwise) {
    if (balloons) {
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
    Page.requireFits(query.size(), "seats");
    int size = query.size().intValue();
    List<String> shown =
        IntStream.rangeClosed(1, size).mapToObj(seat -> Visible.of(labels.of(seat))).toList();
    List<Integer> notes =
        query instanceof BalloonQuery asked
            ? IntStream.rangeClosed(1, size).map(asked.balloons()::note).boxed().toList()
            : null;
    List<PageTurn> turns =
        query.trace(solvers, 1, size).turns().stream().map(turn -> onPage(turn, size)).toList();
    return Page.of(
        new PageGame(rule(), labels.areNames(), shown, notes, turns), "ring.js", "circle.js");
  }

  private String rule() {
    String end = " The last one left is the survivor.";
    if (!(query instanceof JosephusQuery asked)) {
      return "The note in each popped balloon says how many to count to the next: + to the right, − to the left."
          + end;
    }
    OptionalLong constant = asked.game().steps().constant();
    String steps = asked.game().steps().toString().replace(",", ", ");
    String count;
    if (constant.isPresent()) {
      count = "K = " + Math.abs(constant.getAsLong()) + " " + direction(constant.getAsLong() > 0);
    } else if (Character.isLetter(steps.charAt(0))) {
      count = "the " + steps + " in turn, clockwise";
    } else {
      count =
          steps
              + (steps.endsWith(".") ? " in turn" : " over and over")
              + ", clockwise unless negative";
    }
    OptionalLong reversal = asked.game().reverseEvery();
    return ("Count " + count + ". The last one counted leaves, and counting goes on from there.")
        + (reversal.isPresent() ? " It turns round after every " + reversal.getAsLong() + "." : "")
        + end;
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
