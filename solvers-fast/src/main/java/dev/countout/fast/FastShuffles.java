package dev.countout.fast;

import dev.countout.core.Deck;
import dev.countout.core.Permutation;
import dev.countout.core.ShufflePair;
import dev.countout.core.ShuffleSolver;
import dev.countout.core.Shuffles;
import java.util.List;
import java.util.Optional;

/**
 * The fast shuffle solver. It precomputes every legal shuffle as {@link Runs}. To shuffle, it
 * composes those runs. To unshuffle, it compares pairs of shuffles with the deck.
 */
final class FastShuffles implements ShuffleSolver {
  @Override
  public Deck shuffle(Shuffles shuffles) {
    Permutation once = compose(precompute(shuffles.size()), shuffles.ks()).toPermutation();
    return Deck.of(shuffles.times() == 1 ? once : once.power(shuffles.times()));
  }

  /**
   * Returns the combined effect of the shuffles with the given Ks, in order. It composes each half
   * of the list recursively, so for S shuffles each run takes part in only O(log S) compositions.
   */
  private static Runs compose(Runs[] shuffles, List<Integer> ks) {
    if (ks.size() == 1) {
      return shuffles[ks.get(0)];
    }
    int half = ks.size() / 2;
    return compose(shuffles, ks.subList(0, half))
        .then(compose(shuffles, ks.subList(half, ks.size())));
  }

  /**
   * Finds the two Ks that produce {@code deck}, if there are any. The first shuffle puts card N on
   * top, and the second shuffle puts 2^K cards above it. So a second K is possible only if card N
   * is at position 2^K + 1, counted from 1. Each first K is then compared with the deck, and is
   * rejected at the first card that differs.
   */
  @Override
  public Optional<ShufflePair> unshuffle(Deck deck) {
    Runs[] shuffles = precompute(deck.size());
    Permutation cards = deck.cards();
    for (int second = 1; second < shuffles.length; second++) {
      if (cards.get((1 << second) + 1) != deck.size()) {
        continue;
      }
      for (int first = 1; first < shuffles.length; first++) {
        if (shuffles[first].thenGives(shuffles[second], cards)) {
          return Optional.of(new ShufflePair(first, second));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Returns every legal shuffle of a deck of {@code size} cards, indexed by K. Cell 0 is unused.
   */
  private static Runs[] precompute(int size) {
    Runs[] shuffles = new Runs[Deck.largestK(size) + 1];
    for (int k = 1; k < shuffles.length; k++) {
      shuffles[k] = Runs.ofShuffle(size, k);
    }
    return shuffles;
  }

  @Override
  public double workToShuffle(Shuffles shuffles) {
    return shuffles.size();
  }

  @Override
  public double workToUnshuffle(Deck deck) {
    return deck.size();
  }
}
