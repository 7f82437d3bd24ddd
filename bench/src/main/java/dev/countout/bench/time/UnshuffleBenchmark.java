package dev.countout.bench.time;

import dev.countout.bench.games.GameCases;
import dev.countout.core.Deck;
import dev.countout.core.ShuffleSolver;
import dev.countout.core.Solvers;
import dev.countout.problems.Game;
import dev.countout.problems.cases.Decks;
import dev.countout.problems.cases.SeededRandom;
import dev.countout.problems.cases.Shape;
import dev.countout.queries.text.Choices;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Times the search for the two Ks that produce a deck. The shape is one of {@link
 * GameCases#shapes}. The {@link Baseline}s cannot solve this game, so they are not timed.
 */
public class UnshuffleBenchmark extends SolverBenchmark {
  public UnshuffleBenchmark() {}

  @Override
  String title() {
    return Game.UNSHUFFLE.toString();
  }

  @Override
  ShapeNames shapes() {
    List<String> all = GameCases.shapes(Game.UNSHUFFLE).stream().map(Shape::name).toList();
    return new ShapeNames(List.of("random"), List.of("random"), all);
  }

  @Override
  Function<Contender, Optional<Workload>> prepare(long size, String shape, int variant) {
    Shape named = Choices.named("--shapes", shape, GameCases.shapes(Game.UNSHUFFLE));
    Deck deck = Decks.deck(named.make(size, new SeededRandom(1L + variant)));
    return contender ->
        contender.solvers().map(Solvers::shuffles).map(solver -> workload(solver, deck));
  }

  private static Workload workload(ShuffleSolver solver, Deck deck) {
    return Workload.ofWork(
        () ->
            solver
                .unshuffle(deck)
                .map(pair -> Workload.hash(pair.first(), pair.second()))
                .orElse(0L),
        solver.workToUnshuffle(deck));
  }
}
