package dev.countout.fast;

import dev.countout.core.Permutation;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * A permutation of a deck, stored as <i>runs</i> of consecutive cards. For example, the deck 8 7 5
 * 6 0 1 2 3 4 has four runs: 8, 7, 5 6 and 0 1 2 3 4. Cards and positions count from 0.
 *
 * <p>A (2,K)-shuffle has K + 2 runs, whatever the size of the deck. A sequence of shuffles has at
 * most as many runs as all of its shuffles have in total.
 */
final class Runs {
  /** The position at which each run begins. The extra last element is the size of the deck. */
  private final IntArrayList starts;

  /** The first card of each run. */
  private final IntArrayList cards;

  private Runs(IntArrayList starts, IntArrayList cards) {
    this.starts = starts;
    this.cards = cards;
  }

  /**
   * Returns the permutation of one (2,K)-shuffle. The bottom card ends on top. Below it are the
   * packets that the later lifts left behind, which have 1, 2, 4, ... cards. The cards that were
   * never lifted are at the bottom.
   */
  static Runs ofShuffle(int size, int k) {
    IntArrayList starts = new IntArrayList(k + 3);
    IntArrayList cards = new IntArrayList(k + 2);
    starts.add(0);
    for (int run = 0; run <= k; run++) {
      cards.add(size - (1 << run));
      starts.add(1 << run);
    }
    cards.add(0);
    starts.add(size);
    return new Runs(starts, cards);
  }

  /** Returns the card at a position, in O(log R) time for R runs. */
  int cardAt(int position) {
    int run = runAt(position);
    return cards.getInt(run) + position - starts.getInt(run);
  }

  /** Returns the result of this permutation followed by {@code next}. */
  Runs then(Runs next) {
    IntArrayList joinedStarts = new IntArrayList();
    IntArrayList joinedCards = new IntArrayList();
    int position = 0;
    while (position < size()) {
      joinedStarts.add(position);
      joinedCards.add(cardAt(next.cardAt(position)));
      position += lengthThrough(next, position);
    }
    joinedStarts.add(position);
    joinedStarts.trim();
    joinedCards.trim();
    return new Runs(joinedStarts, joinedCards);
  }

  /**
   * Returns whether this permutation followed by {@code next} produces {@code deck}. The comparison
   * stops at the first card that differs.
   */
  boolean thenGives(Runs next, Permutation deck) {
    int position = 0;
    while (position < size()) {
      int card = cardAt(next.cardAt(position));
      for (int end = position + lengthThrough(next, position); position < end; position++) {
        if (deck.get(position + 1) != ++card) {
          return false;
        }
      }
    }
    return true;
  }

  Permutation toPermutation() {
    Permutation.Builder deck = Permutation.builder(size());
    for (int run = 0; run < cards.size(); run++) {
      int card = cards.getInt(run);
      int end = starts.getInt(run + 1);
      for (int position = starts.getInt(run); position < end; position++) {
        deck.add(++card);
      }
    }
    return deck.build();
  }

  /**
   * Returns the number of cards, starting at {@code position} of the final deck, that stay in one
   * run through both this permutation and {@code next}.
   */
  private int lengthThrough(Runs next, int position) {
    return Math.min(next.restOfRun(position), restOfRun(next.cardAt(position)));
  }

  private int restOfRun(int position) {
    return starts.getInt(runAt(position) + 1) - position;
  }

  private int runAt(int position) {
    int found = Arrays.binarySearch(starts.elements(), 0, starts.size(), position);
    return found >= 0 ? found : -found - 2;
  }

  private int size() {
    return starts.getInt(cards.size());
  }
}
