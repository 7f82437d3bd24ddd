package dev.countout.cli.explain;

import dev.countout.core.Balloons;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The words for a circle of balloons.
 *
 * @param balloons the circle
 */
record BalloonWording(Balloons balloons) implements CircleWording {
  @Override
  public String leavesHeading() {
    return "Pops";
  }

  @Override
  public String direction(boolean clockwise) {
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
