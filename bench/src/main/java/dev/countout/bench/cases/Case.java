package dev.countout.bench.cases;

import dev.countout.cli.shell.Sink;
import dev.countout.core.Solvers;
import java.util.List;
import java.util.stream.Stream;

/** One input of one problem. Its size does not bound its memory: long lists are made on demand. */
public sealed interface Case permits JosephusCase, BalloonCase, DeckCase {
  /** Returns N. */
  int size();

  /** Writes the input as the judge gives it. */
  void writeInput(Sink out);

  /** Writes the answer as the judge wants it. */
  void writeAnswer(Solvers solvers, Sink out);

  /** Returns the legal cases most like this one that have a smaller, legal N. */
  List<Case> shrunkTo(int size);

  /** Returns legal cases of the same N with smaller values, the boldest first. */
  Stream<Case> simpler();

  default String input() {
    return Sink.capture(this::writeInput);
  }

  default String answer(Solvers solvers) {
    return Sink.capture(out -> writeAnswer(solvers, out));
  }
}
