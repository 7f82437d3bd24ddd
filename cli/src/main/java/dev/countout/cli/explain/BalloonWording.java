package dev.countout.cli.explain;

import dev.countout.core.Balloons;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The words for a circle of balloons.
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
  public String rule() {
    return "The note in each popped balloon says how many to count to the next: + to the right, − to the left.";
  }

  @Override
  public List<Integer> notes() {
    return IntStream.rangeClosed(1, balloons.size()).map(balloons::note).boxed().toList();
  }
}
