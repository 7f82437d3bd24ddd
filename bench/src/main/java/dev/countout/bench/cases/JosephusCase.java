package dev.countout.bench.cases;

import dev.countout.cli.output.Layout;
import dev.countout.cli.shell.Sink;
import dev.countout.core.Josephus;
import dev.countout.core.Solvers;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A plain Josephus game.
 *
 * @param size N
 * @param step K
 */
public record JosephusCase(int size, long step) implements Case {
  static final List<Shape> SHAPES =
      List.of(
          Shape.legal("random", (n, dice) -> new JosephusCase(n, dice.between(1, n))),
          Shape.legal("k-one", (n, dice) -> new JosephusCase(n, 1)),
          Shape.legal("k-small", (n, dice) -> new JosephusCase(n, Math.min(n, dice.between(2, 9)))),
          Shape.legal("k-n", (n, dice) -> new JosephusCase(n, n)),
          Shape.beyondTheJudge(
              "k-above-n",
              (n, dice) -> new JosephusCase(n, n + dice.anyLengthUpTo(Long.MAX_VALUE - n))));

  static final List<Case> SAMPLE_AND_TRAPS =
      List.of(
          new JosephusCase(7, 3),
          new JosephusCase(1, 1), // A comma after the only seat.
          new JosephusCase(4, 4)); // Counting stops once fewer than K remain.

  static Stream<Case> tiny() {
    return IntStream.rangeClosed(1, 8)
        .boxed()
        .flatMap(n -> IntStream.rangeClosed(1, n).mapToObj(k -> new JosephusCase(n, k)));
  }

  @Override
  public void writeInput(Sink out) {
    out.text(size + " " + step + "\n");
  }

  @Override
  public void writeAnswer(Solvers solvers, Sink out) {
    JudgeText.order(solvers.josephus().order(Josephus.of(size, step)), Layout.ANGLED, out);
  }

  @Override
  public List<Case> shrunkTo(int smaller) {
    return List.of(
        new JosephusCase(smaller, Math.min(step, smaller)),
        new JosephusCase(smaller, Math.max(1, step * smaller / size)));
  }

  @Override
  public Stream<Case> simpler() {
    IntStream smallest = IntStream.range(1, (int) Math.min(step, 4));
    return IntStream.concat(smallest, Halving.below((int) step, 1))
        .mapToObj(k -> new JosephusCase(size, k));
  }
}
