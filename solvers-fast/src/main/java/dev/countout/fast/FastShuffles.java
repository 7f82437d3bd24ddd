package dev.countout.fast;

import dev.countout.core.Deck;
import dev.countout.core.Permutation;
import dev.countout.core.ShufflePair;
import dev.countout.core.ShuffleSolver;
import dev.countout.core.Shuffles;
import java.util.List;
import java.util.Optional;

/** Shuffles as precomputed {@link Runs}: composed to shuffle, and probed in pairs to unshuffle. */
final class FastShuffles implements ShuffleSolver {
  @Override
  public Deck shuffle(Shuffles shuffles) {
    Permutation once = compose(precompute(shuffles.size()), shuffles.ks()).toPermutation();
    return Deck.of(shuffles.times() == 1 ? once : once.power(shuffles.times()));
  }

  /** Composes by halves, so that S shuffles cost O(S log S) compositions of a run. */
  private static Runs compose(Runs[] shuffles, List<Integer> ks) {
    if (ks.size() == 1) {
      return shuffles[ks.get(0)];
    }
    int half = ks.size() / 2;
    return compose(shuffles, ks.subList(0, half))
        .then(compose(shuffles, ks.subList(half, ks.size())));
  }

  /**
   * The first shuffle puts card N on top, and the second puts 2^K cards on it. So looking for card
   * N at position 2^K + 1 rules out each wrong second K. A wrong first K fails at its first wrong
   * card.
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

  /** Returns every legal shuffle of a deck, each in the cell of its K. */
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
