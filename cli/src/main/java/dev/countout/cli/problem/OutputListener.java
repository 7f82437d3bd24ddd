package dev.countout.cli.problem;

import dev.countout.cli.query.Query;

/** Is told where each part of a problem's output stands. Positions are in bytes from the start. */
public interface OutputListener {
  OutputListener NONE = new OutputListener() {};

  default void caseBegins(int number, long position) {}

  default void answerWritten(Query query, long start, long end) {}
}
