package dev.countout.bench.time;

import dev.countout.core.Josephus;
import dev.countout.core.Opening;
import dev.countout.core.Order;
import dev.countout.problems.Game;
import dev.countout.queries.text.Token;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;

/**
 * Times the computation of a whole Josephus order. The shape is {@code k=K} for a fixed step,
 * {@code k=0.618n} for a step proportional to N, or {@code varying} for a step that changes between
 * turns. The shape {@code varying-last} is the same game as {@code varying}, but computes only the
 * survivor.
 */
public class JosephusBenchmark extends SolverBenchmark {
  /**
   * The shape in which K is N divided by the golden ratio. This K spreads consecutive removals over
   * the circle as evenly as possible.
   */
  private static final String GOLDEN = "k=0.618n";

  private static final String VARYING = "varying";

  public JosephusBenchmark() {}

  @Override
  String title() {
    return Game.JOSEPHUS.toString();
  }

  @Override
  ShapeNames shapes() {
    LongStream small = LongStream.of(1, 2, 3, 5, 9, 17, 33, 65, 129, 257);
    LongStream large = LongStream.of(10, 12, 14, 16, 18, 20, 23, 31, 45).map(bits -> 1L << bits);
    LongStream all =
        LongStream.concat(LongStream.concat(small, large), LongStream.of(Long.MAX_VALUE));
    return new ShapeNames(
        List.of("k=2", "k=1000"),
        List.of("k=2", "k=7", "k=1000", GOLDEN, VARYING, VARYING + "-last"),
        all.mapToObj(k -> "k=" + k).toList());
  }

  @Override
  Function<Contender, Optional<Workload>> prepare(long size, String shape, int variant) {
    long golden = Math.max(1, (long) (size * 0.6180339)) + variant % Math.max(1, size / 8);
    int start = (int) (1 + variant * golden % size);
    if (shape.startsWith(VARYING)) {
      Josephus game =
          Josephus.ofSteps(size, golden, -(size / 3), size / 7 + 1)
              .reversingEvery(5)
              .withOpening(Opening.startAt(start));
      Function<Order, Workload> workload =
          shape.equals(VARYING) ? Workload::of : Workload::ofSurvivor;
      return contender -> contender.solvers().map(s -> workload.apply(s.josephus().order(game)));
    }
    long k =
        shape.equals(GOLDEN)
            ? golden
            : Token.ofArgument("--shapes", shape.replaceFirst("^k=", "")).asStep();
    Josephus game = Josephus.of(size, k).withOpening(Opening.startAt(start));
    return contender ->
        contender
            .solvers()
            .map(s -> Workload.of(s.josephus().order(game)))
            .or(() -> Optional.of(Baseline.josephus(contender, (int) size, k, start)));
  }
}
