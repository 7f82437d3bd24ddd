package dev.countout.bench.time;

import dev.countout.bench.cases.BalloonCase;
import dev.countout.bench.cases.Dice;
import dev.countout.bench.cases.Problem;
import dev.countout.bench.cases.Shape;
import dev.countout.core.Balloons;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Whole balloon orders. A shape is a generator's, or {@code upto=M} for notes up to ±M. */
public class BalloonsBenchmark extends SolverBenchmark {
  private static final String UP_TO = "upto=";

  public BalloonsBenchmark() {}

  @Override
  String title() {
    return "balloons";
  }

  @Override
  Shapes shapes() {
    Stream<String> generated = Problem.BALLOONS.shapes().stream().map(Shape::name);
    Stream<String> hops =
        Stream.of(32, 64, 128, 1000, 200_000, 400_000).map(longest -> UP_TO + longest);
    return new Shapes(
        List.of("random"), List.of("random", "short"), Stream.concat(generated, hops).toList());
  }

  @Override
  Function<Contender, Optional<Job>> prepare(long size, String shape) {
    Dice dice = new Dice(1);
    BalloonCase input =
        shape.matches(UP_TO + "[1-9]\\d{0,8}")
            ? BalloonCase.upTo(Integer.parseInt(shape.substring(UP_TO.length())), (int) size, dice)
            : (BalloonCase) Shape.named(shape, Problem.BALLOONS.shapes()).make((int) size, dice);
    Balloons balloons = input.balloons();
    return contender ->
        solvers(contender)
            .map(s -> Job.of(s.balloons().order(balloons)))
            .or(() -> Optional.of(Baseline.balloons(contender, input.notes().get().toArray())));
  }
}
