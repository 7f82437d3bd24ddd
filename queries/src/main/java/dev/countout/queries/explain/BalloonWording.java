package dev.countout.queries.explain;

import dev.countout.core.Balloons;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The wording that explains a circle of balloons.
 *
 * @param balloons the circle
 * @param ofPeople whether the seats have names, so that people with cards replace the balloons
 */
record BalloonWording(Balloons balloons, boolean ofPeople) implements CircleWording {
  @Override
  public String leavesHeading() {
    return ofPeople ? "Leaves" : "Pops";
  }

  @Override
  public String direction(boolean clockwise) {
    if (ofPeople) {
      return clockwise ? "clockwise" : "anticlockwise";
    }
    return clockwise ? "right" : "left";
  }

  @Override
  public boolean opensWithFirstOut() {
    return true;
  }

  @Override
  public String rule(SeatNames names) {
    String first = names.inSentence("Balloon", balloons.firstOut());
    return ofPeople
        ? "Each person holds a note with a number, as a balloon would. "
            + first
            + " leaves first. The note of whoever has just left says how many of the remaining people to count to the next one who leaves: clockwise for +, and anticlockwise for −."
        : first
            + " pops first. The note of the balloon that has just popped says how many of the remaining balloons to count to the next one that pops: clockwise (to the right) for +, and anticlockwise (to the left) for −.";
  }

  @Override
  public boolean isOfBalloons() {
    return !ofPeople;
  }

  @Override
  public List<Integer> notes() {
    return IntStream.rangeClosed(1, balloons.size()).map(balloons::note).boxed().toList();
  }
}
