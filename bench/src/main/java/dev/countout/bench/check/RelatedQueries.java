package dev.countout.bench.check;

import dev.countout.bench.games.GameCases;
import dev.countout.core.Balloons;
import dev.countout.core.Deck;
import dev.countout.core.Josephus;
import dev.countout.core.Opening;
import dev.countout.core.Permutation;
import dev.countout.core.Rescue;
import dev.countout.core.Shuffles;
import dev.countout.core.Steps;
import dev.countout.naive.NaiveSolvers;
import dev.countout.problems.Game;
import dev.countout.problems.cases.SeededRandom;
import dev.countout.problems.form.Values;
import dev.countout.queries.BalloonQuery;
import dev.countout.queries.JosephusQuery;
import dev.countout.queries.OrderStepQuery;
import dev.countout.queries.Query;
import dev.countout.queries.RescueQuery;
import dev.countout.queries.ShuffleQuery;
import dev.countout.queries.View;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Generates random variations of an online judge's problem: the same game with other rules, another
 * view of the result, or a search for K.
 */
final class RelatedQueries {
  /**
   * The largest N for a search for K. The naive search is slow, because it plays about N games or
   * combines numbers of N bits.
   */
  private static final int MAX_SEARCH_SIZE = 48;

  /**
   * The largest N for a search that must leave several seats last. If no K does that, the naive
   * solver plays lcm(1..N) games to prove it.
   */
  private static final int MAX_SET_SEARCH_SIZE = 10;

  private final SeededRandom random;

  RelatedQueries(SeededRandom random) {
    this.random = random;
  }

  /** Returns a random query that is based on a case of the game's problem. */
  Query draw(Game game, Values values) {
    int size = (int) values.size();
    return switch (game) {
      case JOSEPHUS -> josephus(size, GameCases.step(values));
      case BALLOONS ->
          new BalloonQuery(
              Balloons.of(GameCases.notes(values)).withFirstOut(random.between(1, size)),
              view(size));
      case UNSHUFFLE -> shuffles(size);
    };
  }

  private Query josephus(int size, long step) {
    boolean search = size <= MAX_SEARCH_SIZE && random.oneIn(8);
    return search ? search(size, step) : new JosephusQuery(game(size, step), view(size));
  }

  private Query shuffles(int size) {
    int[] ks =
        IntStream.range(0, random.between(1, 4))
            .map(i -> random.between(1, Deck.largestK(size)))
            .toArray();
    return new ShuffleQuery(
        Shuffles.of(size, ks).withTimes(random.between(0, 4)), Optional.empty());
  }

  private Josephus game(int size, long step) {
    LongStream others =
        LongStream.range(0, random.oneIn(2) ? 0 : random.between(1, 3))
            .map(
                i ->
                    random.sign()
                        * random.anyBitLengthUpTo(random.oneIn(2) ? size : Long.MAX_VALUE));
    long[] steps = LongStream.concat(LongStream.of(random.sign() * step), others).toArray();
    Steps rule = random.oneIn(3) ? changingSteps(steps[0], size) : Steps.of(steps);
    Josephus game = Josephus.of(size, rule).withOpening(opening(size));
    return random.oneIn(4) ? game.reversingEvery(random.between(1, size)) : game;
  }

  /**
   * Returns random steps that change from turn to turn: an arithmetic progression, the primes, the
   * squares or the cubes. All terms of the progression are odd, so a step may change sign but is
   * never 0.
   */
  private Steps changingSteps(long step, int size) {
    long first = step / 4 | 1;
    long difference =
        2L * random.sign() * random.anyBitLengthUpTo(random.oneIn(2) ? size : Long.MAX_VALUE / 4);
    Steps progression = Steps.progression(first, first + difference);
    return random.oneIn(2)
        ? progression
        : random.pick(List.of(Steps.primes(), Steps.squares(), Steps.cubes()));
  }

  private View view(int size) {
    BigInteger n = BigInteger.valueOf(size);
    BigInteger m = BigInteger.valueOf(random.between(1, size));
    return random.pick(
        List.of(
            new View.SeatAt(m),
            new View.TurnOf(m),
            View.Part.head(m, n),
            View.Part.tail(m, n),
            new View.Whole()));
  }

  private Query search(int size, long step) {
    Opening opening = opening(size);
    if (random.oneIn(size <= MAX_SET_SEARCH_SIZE ? 2 : 4)) {
      List<BigInteger> seats =
          IntStream.generate(() -> random.between(1, size))
              .limit(size <= MAX_SET_SEARCH_SIZE ? random.between(1, size) : 1)
              .distinct()
              .mapToObj(BigInteger::valueOf)
              .toList();
      Rescue rescue = Rescue.of(BigInteger.valueOf(size), seats).withOpening(opening);
      return new RescueQuery(random.oneIn(2) ? rescue : rescue.from(step));
    }
    Josephus game = Josephus.of(size, step).withOpening(opening);
    int[] seats = NaiveSolvers.create().josephus().order(game).toPermutation().stream().toArray();
    if (random.oneIn(2)) {
      IntArrays.swap(seats, random.between(0, size - 1), random.between(0, size - 1));
    }
    return new OrderStepQuery(Permutation.of(seats), opening);
  }

  private Opening opening(int size) {
    int seat = random.between(1, size);
    return random.oneIn(2) ? Opening.startAt(seat) : Opening.firstOut(seat);
  }
}
