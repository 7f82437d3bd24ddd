package dev.countout.bench.check;

import static java.util.stream.Collectors.joining;

import dev.countout.bench.cases.BalloonCase;
import dev.countout.bench.cases.Case;
import dev.countout.bench.cases.DeckCase;
import dev.countout.bench.cases.Dice;
import dev.countout.bench.cases.JosephusCase;
import dev.countout.core.Balloons;
import dev.countout.core.Deck;
import dev.countout.core.Josephus;
import dev.countout.core.Opening;
import dev.countout.core.Order;
import dev.countout.core.Permutation;
import dev.countout.core.Shuffles;
import dev.countout.core.Solvers;
import dev.countout.naive.NaiveSolvers;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Draws the questions asked about a case: the judge's own, and one from its family. */
final class Probes {
  /** A naive search for K plays about N games, or merges numbers of N bits. */
  private static final int MAX_SEARCHED = 48;

  private final Dice dice;

  Probes(Dice dice) {
    this.dice = dice;
  }

  List<Probe> about(Case input) {
    if (input instanceof JosephusCase game) {
      Probe plain = new Probe(() -> "josephus " + words(game), game::answer);
      boolean search = game.size() <= MAX_SEARCHED && dice.oneIn(8);
      return List.of(plain, search ? search(game) : variant(game));
    }
    if (input instanceof BalloonCase circle) {
      return List.of(new Probe(() -> "balloons " + words(circle), circle::answer), variant(circle));
    }
    DeckCase deck = (DeckCase) input;
    return List.of(
        new Probe(() -> "unshuffle " + words(deck), deck::answer), shuffles(deck.size()));
  }

  private static String words(Case input) {
    return input.input().strip().replace('\n', ' ');
  }

  private Probe variant(JosephusCase plain) {
    int size = plain.size();
    LongStream others =
        LongStream.range(0, dice.oneIn(2) ? 0 : dice.between(1, 3))
            .map(i -> dice.sign() * dice.anyLengthUpTo(dice.oneIn(2) ? size : Long.MAX_VALUE));
    long[] steps = LongStream.concat(LongStream.of(dice.sign() * plain.step()), others).toArray();
    long reverseEvery = dice.oneIn(4) ? dice.between(1, size) : 0;
    Opening opening = opening(size);
    Josephus opened = Josephus.ofSteps(size, steps).withOpening(opening);
    Josephus game = reverseEvery > 0 ? opened.reversingEvery(reverseEvery) : opened;
    return view(
        size,
        solvers -> solvers.josephus().order(game),
        () ->
            ("josephus " + size + words(opening))
                + LongStream.of(steps)
                    .mapToObj(Long::toString)
                    .collect(joining(",", " --steps=", ""))
                + (reverseEvery > 0 ? " --reverse-every " + reverseEvery : ""));
  }

  private Probe variant(BalloonCase circle) {
    Balloons balloons = circle.balloons().withFirstOut(dice.between(1, circle.size()));
    return view(
        circle.size(),
        solvers -> solvers.balloons().order(balloons),
        () -> "balloons " + words(circle) + " --first-out " + balloons.firstOut());
  }

  private Probe view(int size, Function<Solvers, Order> order, Supplier<String> game) {
    int m = dice.between(1, size);
    return switch (dice.between(1, 5)) {
      case 1 -> new Probe(() -> game.get() + " --at " + m, s -> order.apply(s).seatAt(m));
      case 2 -> new Probe(() -> game.get() + " --when " + m, s -> order.apply(s).turnOf(m));
      case 3 -> new Probe(() -> game.get() + " --head " + m, s -> order.apply(s).head(m));
      case 4 -> new Probe(() -> game.get() + " --tail " + m, s -> order.apply(s).tail(m));
      default -> new Probe(game, s -> order.apply(s).toPermutation());
    };
  }

  private Probe search(JosephusCase plain) {
    int size = plain.size();
    Opening opening = opening(size);
    if (dice.oneIn(4)) {
      int seat = dice.between(1, size);
      return new Probe(
          () -> "find-step " + size + " --save " + seat + words(opening),
          solvers -> solvers.josephus().findStepToSave(size, seat, opening));
    }
    Josephus game = Josephus.of(size, plain.step()).withOpening(opening);
    int[] seats = NaiveSolvers.create().josephus().order(game).toPermutation().stream().toArray();
    if (dice.oneIn(2)) {
      swap(seats, dice.between(0, size - 1), dice.between(0, size - 1));
    }
    return new Probe(
        () -> "find-step " + words(seats) + words(opening),
        solvers -> solvers.josephus().findStep(Permutation.of(seats), opening));
  }

  private static void swap(int[] seats, int one, int other) {
    int held = seats[one];
    seats[one] = seats[other];
    seats[other] = held;
  }

  private Probe shuffles(int size) {
    int[] ks =
        IntStream.range(0, dice.between(1, 4))
            .map(i -> dice.between(1, Deck.largestK(size)))
            .toArray();
    Shuffles shuffles = Shuffles.of(size, ks).withTimes(dice.between(0, 4));
    return new Probe(
        () -> "shuffle " + size + " " + words(ks) + " --times " + shuffles.times(),
        solvers -> solvers.shuffles().shuffle(shuffles).cards());
  }

  private Opening opening(int size) {
    int seat = dice.between(1, size);
    return dice.oneIn(2) ? Opening.startAt(seat) : Opening.firstOut(seat);
  }

  private static String words(Opening opening) {
    return (opening.isFirstOut() ? " --first-out " : " --start ") + opening.seat();
  }

  private static String words(int[] numbers) {
    return IntStream.of(numbers).mapToObj(Integer::toString).collect(joining(" "));
  }
}
