package dev.countout.bench.check;

import dev.countout.bench.cases.Dice;
import dev.countout.bench.cases.Game;
import dev.countout.cli.form.Values;
import dev.countout.cli.query.BalloonQuery;
import dev.countout.cli.query.JosephusQuery;
import dev.countout.cli.query.OrderStepQuery;
import dev.countout.cli.query.Query;
import dev.countout.cli.query.RescueQuery;
import dev.countout.cli.query.ShuffleQuery;
import dev.countout.cli.query.View;
import dev.countout.core.Balloons;
import dev.countout.core.Deck;
import dev.countout.core.Josephus;
import dev.countout.core.Opening;
import dev.countout.core.Permutation;
import dev.countout.core.Rescue;
import dev.countout.core.Shuffles;
import dev.countout.core.Steps;
import dev.countout.naive.NaiveSolvers;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Draws a question from the family of a judge's own: other rules, another view, or a search. */
final class RelatedQueries {
  /** A naive search for K plays about N games, or merges numbers of N bits. */
  private static final int MAX_SEARCHED = 48;

  /** A set that cannot be saved takes lcm(1..N) games to rule out. */
  private static final int MAX_SET_CIRCLE = 10;

  private final Dice dice;

  RelatedQueries(Dice dice) {
    this.dice = dice;
  }

  /** Returns a query that is related to a case of the game's problem. */
  Query draw(Game game, Values values) {
    int size = (int) values.size();
    return switch (game) {
      case JOSEPHUS -> josephus(size, Game.step(values));
      case BALLOONS ->
          new BalloonQuery(
              Balloons.of(Game.notes(values)).withFirstOut(dice.between(1, size)), view(size));
      case UNSHUFFLE -> shuffles(size);
    };
  }

  private Query josephus(int size, long step) {
    boolean search = size <= MAX_SEARCHED && dice.oneIn(8);
    return search ? search(size, step) : new JosephusQuery(game(size, step), view(size));
  }

  private Query shuffles(int size) {
    int[] ks =
        IntStream.range(0, dice.between(1, 4))
            .map(i -> dice.between(1, Deck.largestK(size)))
            .toArray();
    return new ShuffleQuery(Shuffles.of(size, ks).withTimes(dice.between(0, 4)), Optional.empty());
  }

  private Josephus game(int size, long step) {
    LongStream others =
        LongStream.range(0, dice.oneIn(2) ? 0 : dice.between(1, 3))
            .map(i -> dice.sign() * dice.anyLengthUpTo(dice.oneIn(2) ? size : Long.MAX_VALUE));
    long[] steps = LongStream.concat(LongStream.of(dice.sign() * step), others).toArray();
    Steps rule = dice.oneIn(3) ? growing(steps[0], size) : Steps.of(steps);
    Josephus game = Josephus.of(size, rule).withOpening(opening(size));
    return dice.oneIn(4) ? game.reversingEvery(dice.between(1, size)) : game;
  }

  /** A progression is odd throughout, and so never reaches 0, though it may change its sign. */
  private Steps growing(long step, int size) {
    long first = step / 4 | 1;
    long difference =
        2L * dice.sign() * dice.anyLengthUpTo(dice.oneIn(2) ? size : Long.MAX_VALUE / 4);
    Steps progression = Steps.progression(first, first + difference);
    return dice.oneIn(2)
        ? progression
        : dice.pick(List.of(Steps.primes(), Steps.squares(), Steps.cubes()));
  }

  private View view(int size) {
    BigInteger n = BigInteger.valueOf(size);
    BigInteger m = BigInteger.valueOf(dice.between(1, size));
    return dice.pick(
        List.of(
            new View.SeatAt(m),
            new View.TurnOf(m),
            View.Part.head(m, n),
            View.Part.tail(m, n),
            new View.Whole()));
  }

  private Query search(int size, long step) {
    Opening opening = opening(size);
    if (dice.oneIn(size <= MAX_SET_CIRCLE ? 2 : 4)) {
      List<BigInteger> seats =
          IntStream.generate(() -> dice.between(1, size))
              .limit(size <= MAX_SET_CIRCLE ? dice.between(1, size) : 1)
              .distinct()
              .mapToObj(BigInteger::valueOf)
              .toList();
      Rescue rescue = Rescue.of(BigInteger.valueOf(size), seats).withOpening(opening);
      return new RescueQuery(dice.oneIn(2) ? rescue : rescue.from(step));
    }
    Josephus game = Josephus.of(size, step).withOpening(opening);
    int[] seats = NaiveSolvers.create().josephus().order(game).toPermutation().stream().toArray();
    if (dice.oneIn(2)) {
      IntArrays.swap(seats, dice.between(0, size - 1), dice.between(0, size - 1));
    }
    return new OrderStepQuery(Permutation.of(seats), opening);
  }

  private Opening opening(int size) {
    int seat = dice.between(1, size);
    return dice.oneIn(2) ? Opening.startAt(seat) : Opening.firstOut(seat);
  }
}
