package dev.countout.queries;

import dev.countout.core.Balloons;
import dev.countout.core.CircleTrace;
import dev.countout.core.Order;
import dev.countout.core.Solvers;
import dev.countout.queries.io.HeapTooSmall;
import dev.countout.queries.output.Labels;
import dev.countout.queries.text.Numbers;
import java.math.BigInteger;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/**
 * A query about the order in which a circle of balloons pops.
 *
 * @param balloons the circle
 * @param view what is printed of its order
 */
public record BalloonQuery(Balloons balloons, View view) implements CircleQuery {
  static BalloonQuery of(QueryValues values) {
    Labels labels = values.labels();
    Balloons balloons = readBalloons(values.operands(QueryValues.Operands.NOTES));
    Seating seating = new Seating(BigInteger.valueOf(balloons.size()), labels);
    if (values.has(QueryOptions.FIRST_OUT)) {
      balloons = balloons.withFirstOut(values.seat(QueryOptions.FIRST_OUT, seating).intValue());
    }
    return new BalloonQuery(balloons, Views.ofOrder(values, seating));
  }

  /** Reads N and then exactly N notes. */
  public static Balloons readBalloons(Numbers numbers) {
    int size = (int) numbers.nextWithin("N", 1, Balloons.MAX_SIZE);
    Balloons.Builder notes = Balloons.builder(size);
    for (int position = 1; position <= size; position++) {
      if (position == HeapTooSmall.CHECK_AT_ENTRY) {
        HeapTooSmall.check(size, 1);
      }
      long note = numbers.advance();
      if (note != (int) note || note == 0) {
        throw numbers
            .current()
            .unexpected(
                "note %s of N = %s, a whole number from %s to %s other than 0"
                    .formatted(position, size, Integer.MIN_VALUE, Integer.MAX_VALUE));
      }
      notes.add((int) note);
    }
    numbers.requireEnd("the last note");
    return notes.build();
  }

  @Override
  public BigInteger size() {
    return BigInteger.valueOf(balloons.size());
  }

  @Override
  public Order order(Solvers solvers) {
    return solvers.balloons().order(balloons);
  }

  @Override
  public CircleTrace trace(Solvers solvers, int firstTurn, int lastTurn) {
    return CircleTrace.of(balloons, solvers.balloons(), firstTurn, lastTurn);
  }

  @Override
  public <R> R showGame(
      Solvers solvers, DoubleConsumer meter, Labels labels, GameVisitor<R> visitor) {
    return visitor.balloons(this);
  }

  @Override
  public String arguments() {
    return ("balloons " + size())
        + Rules.operands(IntStream.rangeClosed(1, balloons.size()).map(balloons::note))
        + (balloons.firstOut() == 1 ? "" : " --first-out " + balloons.firstOut())
        + view.arguments(size());
  }
}
