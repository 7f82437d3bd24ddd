package dev.countout.queries.explain;

import java.util.List;

/** The wording that differs between the explanation of a Josephus game and that of balloons. */
interface CircleWording {
  /** Returns the heading of the column that shows who leaves. */
  String leavesHeading();

  String direction(boolean clockwise);

  /** Returns whether the first seat leaves without any counting. */
  boolean opensWithFirstOut();

  /** Returns the whole rule in two sentences, so that a pupil could play the game on paper. */
  String rule(SeatNames names);

  /** Returns whether the seats are balloons, and not people. */
  boolean isOfBalloons();

  /** Returns the note of each seat, or none if the game has no notes. */
  List<Integer> notes();
}
