package dev.countout.naive;

import dev.countout.core.Deck;
import dev.countout.core.ShufflePair;
import dev.countout.core.ShuffleSolver;
import dev.countout.core.Shuffles;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Performs shuffles by moving one card at a time. The first element of a deque is its top card. */
final class NaiveShuffles implements ShuffleSolver {
  @Override
  public Deck shuffle(Shuffles shuffles) {
    Deque<Integer> deck = new ArrayDeque<>(shuffles.size());
    for (int card = 1; card <= shuffles.size(); card++) {
      deck.addLast(card);
    }
    for (long round = 0; round < shuffles.times(); round++) {
      for (int k : shuffles.ks()) {
        lift(deck, 1 << k);
      }
    }
    return Deck.of(deck.stream().mapToInt(Integer::intValue).toArray());
  }

  /**
   * Lifts the bottom {@code cards} cards of {@code pile} to the top as one packet. Then lifts the
   * bottom half of that packet in the same way, and so on until the packet is one card.
   */
  private static void lift(Deque<Integer> pile, int cards) {
    Deque<Integer> packet = new ArrayDeque<>(cards);
    while (packet.size() < cards) {
      packet.addFirst(pile.removeLast());
    }
    if (cards > 1) {
      lift(packet, cards / 2);
    }
    while (!packet.isEmpty()) {
      pile.addFirst(packet.removeLast());
    }
  }

  @Override
  public Optional<ShufflePair> unshuffle(Deck deck) {
    int largest = Deck.largestK(deck.size());
    for (int first = 1; first <= largest; first++) {
      for (int second = 1; second <= largest; second++) {
        if (shuffle(Shuffles.of(deck.size(), first, second)).cards().equals(deck.cards())) {
          return Optional.of(new ShufflePair(first, second));
        }
      }
    }
    return Optional.empty();
  }

  @Override
  public double workToShuffle(Shuffles shuffles) {
    double lifted = 0;
    for (int k : shuffles.ks()) {
      lifted += 2 << k;
    }
    // Every card lifted is moved twice: into its packet, and back onto the pile.
    return shuffles.size() + 2 * lifted * shuffles.times();
  }

  @Override
  public double workToUnshuffle(Deck deck) {
    double largest = Deck.largestK(deck.size());
    // Each pair of Ks costs about 3N: N to create the deck, N to lift cards, and N to compare.
    return largest * largest * 3 * deck.size();
  }
}
