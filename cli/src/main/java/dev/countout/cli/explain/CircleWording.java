package dev.countout.cli.explain;

import java.util.List;

/** What differs between explaining a Josephus game and explaining balloons. */
interface CircleWording {
  /** Returns the heading of the column that shows who leaves. */
  String leavesHeading();

  String direction(boolean clockwise);

  /** Returns whether the first seat leaves without any counting. */
  boolean opensWithFirstOut();

  /** Returns the rule of the game, in full sentences. */
  String rule();

  /** Returns the note of each seat, or none if the game has no notes. */
  List<Integer> notes();
}
