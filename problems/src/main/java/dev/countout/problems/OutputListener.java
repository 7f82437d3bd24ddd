package dev.countout.problems;

import dev.countout.queries.Query;

/**
 * A callback that receives the position of each case and answer in a problem's output. Positions
 * are byte offsets from the start of the output.
 */
public interface OutputListener {
  OutputListener NONE = new OutputListener() {};

  default void caseBegins(int number, long position) {}

  default void answerWritten(Query query, long start, long end) {}
}
