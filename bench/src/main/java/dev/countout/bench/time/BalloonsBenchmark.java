package dev.countout.bench.time;

import dev.countout.bench.cases.Dice;
import dev.countout.bench.cases.Game;
import dev.countout.bench.cases.ListShapes;
import dev.countout.bench.cases.Shape;
import dev.countout.bench.cases.Shapes;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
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
    Stream<String> generated = Game.BALLOONS.shapes().stream().map(Shape::name);
    Stream<String> hops =
        Stream.of(32, 64, 128, 1000, 200_000, 400_000).map(longest -> UP_TO + longest);
    return new Shapes(
        List.of("random"), List.of("random", "short"), Stream.concat(generated, hops).toList());
  }

  @Override
  Function<Contender, Optional<Job>> prepare(long size, String shape, int variant) {
    Dice dice = new Dice(1L + variant);
    Values input =
        shape.matches(UP_TO + "[1-9]\\d{0,8}")
            ? upTo(Integer.parseInt(shape.substring(UP_TO.length())), size, dice)
            : Shape.named(shape, Game.BALLOONS.shapes()).make(size, dice);
    Balloons balloons = input.balloons();
    return contender ->
        contender
            .solvers()
            .map(s -> Job.of(s.balloons().order(balloons)))
            .or(() -> Optional.of(Baseline.balloons(contender, input.list().toArray())));
  }

  private static Values upTo(int longest, long size, Dice dice) {
    Form form = Game.BALLOONS.entry().form();
    Values line = Values.blank(form).with(form.size(), size);
    return ListShapes.drawn(line, dice, d -> d.sign() * d.between(1, longest));
  }
}
