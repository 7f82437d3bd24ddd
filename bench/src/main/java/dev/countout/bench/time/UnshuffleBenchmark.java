package dev.countout.bench.time;

import dev.countout.bench.cases.Decks;
import dev.countout.bench.cases.Dice;
import dev.countout.bench.cases.Game;
import dev.countout.bench.cases.Shape;
import dev.countout.cli.shell.Choices;
import dev.countout.core.Deck;
import dev.countout.core.ShuffleSolver;
import dev.countout.core.Solvers;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Finding the two Ks of a deck. A shape is a generator's. The trees have no part in this one. */
public class UnshuffleBenchmark extends SolverBenchmark {
  public UnshuffleBenchmark() {}

  @Override
  String title() {
    return "unshuffle";
  }

  @Override
  ShapeNames shapes() {
    List<String> all = Game.UNSHUFFLE.shapes().stream().map(Shape::name).toList();
    return new ShapeNames(List.of("random"), List.of("random"), all);
  }

  @Override
  Function<Contender, Optional<Job>> prepare(long size, String shape, int variant) {
    Shape named = Choices.named("--shapes", shape, Game.UNSHUFFLE.shapes());
    Deck deck = Decks.deck(named.make(size, new Dice(1L + variant)));
    return contender -> contender.solvers().map(Solvers::shuffles).map(solver -> job(solver, deck));
  }

  private static Job job(ShuffleSolver solver, Deck deck) {
    return Job.ofWork(
        () -> solver.unshuffle(deck).map(pair -> Job.hash(pair.first(), pair.second())).orElse(0L),
        solver.workToUnshuffle(deck));
  }
}
