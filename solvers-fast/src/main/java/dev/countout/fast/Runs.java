package dev.countout.fast;

import dev.countout.core.Permutation;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * A permutation of a deck, stored as runs of consecutive cards. Cards and positions count from 0.
 *
 * <p>A (2,K)-shuffle is K + 2 runs whatever the size of the deck, and a sequence of shuffles has no
 * more runs than its parts together.
 */
final class Runs {
  /** The position at which each run begins, and then the size of the deck. */
  private final IntArrayList starts;

  /** The first card of each run. */
  private final IntArrayList cards;

  private Runs(IntArrayList starts, IntArrayList cards) {
    this.starts = starts;
    this.cards = cards;
  }

  /**
   * Returns one (2,K)-shuffle. The bottom card ends on top; below it come the packets that each
   * later lift left behind, of 1, 2, 4, ... cards; and below those the cards never lifted.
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

  /** Returns the card at a position. Costs O(log runs). */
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

  /** Returns whether this followed by {@code next} gives {@code deck}. Stops at a wrong card. */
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

  /** Returns how many cards from a position on stay together through this and then {@code next}. */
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
