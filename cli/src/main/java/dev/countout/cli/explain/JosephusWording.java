package dev.countout.cli.explain;

import dev.countout.core.Josephus;
import java.util.List;
import java.util.OptionalLong;

/**
 * The words for a Josephus game.
 *
 * @param game the game
 */
record JosephusWording(Josephus game) implements CircleWording {
  @Override
  public String leavesHeading() {
    return "Leaves";
  }

  @Override
  public String direction(boolean clockwise) {
    return clockwise ? "clockwise" : "anticlockwise";
  }

  @Override
  public boolean opensWithFirstOut() {
    return game.opening().isFirstOut();
  }

  @Override
  public String rule() {
    OptionalLong constant = game.steps().constant();
    String steps = game.steps().toString().replace(",", ", ");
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
    OptionalLong reversal = game.reverseEvery();
    return ("Count " + count + ". The last one counted leaves, and counting goes on from there.")
        + (reversal.isPresent() ? " It turns round after every " + reversal.getAsLong() + "." : "");
  }

  @Override
  public List<Integer> notes() {
    return List.of();
  }
}
