package dev.countout.bench.time;

import dev.countout.bench.games.GameCases;
import dev.countout.core.Balloons;
import dev.countout.problems.Game;
import dev.countout.problems.cases.ListGenerator;
import dev.countout.problems.cases.SeededRandom;
import dev.countout.problems.cases.Shape;
import dev.countout.problems.form.Values;
import dev.countout.queries.text.Choices;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Times the computation of a whole balloon order. The shape is one of {@link GameCases#shapes}, or
 * {@code upto=M} for random notes from -M to M.
 */
public class BalloonsBenchmark extends SolverBenchmark {
  private static final String UP_TO = "upto=";

  public BalloonsBenchmark() {}

  @Override
  String title() {
    return Game.BALLOONS.toString();
  }

  @Override
  ShapeNames shapes() {
    Stream<String> generated = GameCases.shapes(Game.BALLOONS).stream().map(Shape::name);
    Stream<String> hops =
        Stream.of(32, 64, 128, 1000, 200_000, 400_000).map(longest -> UP_TO + longest);
    return new ShapeNames(
        List.of("random"), List.of("random", "short"), Stream.concat(generated, hops).toList());
  }

  @Override
  Function<Contender, Optional<Workload>> prepare(long size, String shape, int variant) {
    SeededRandom random = new SeededRandom(1L + variant);
    Values input =
        shape.matches(UP_TO + "[1-9]\\d{0,8}")
            ? upTo(Integer.parseInt(shape.substring(UP_TO.length())), size, random)
            : Choices.named("--shapes", shape, GameCases.shapes(Game.BALLOONS)).make(size, random);
    Balloons balloons = Balloons.of(GameCases.notes(input));
    return contender ->
        contender
            .solvers()
            .map(s -> Workload.of(s.balloons().order(balloons)))
            .or(() -> Optional.of(Baseline.balloons(contender, GameCases.notes(input))));
  }

  private static Values upTo(int longest, long size, SeededRandom random) {
    return GameCases.balloonCase(
        size, ListGenerator.drawn(random, r -> r.sign() * r.between(1, longest)));
  }
}
