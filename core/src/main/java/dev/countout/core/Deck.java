package dev.countout.core;

/** Cards 1 to N in some order, listed from the top. An instance takes 4 bytes a card. */
public final class Deck {
  /** The fewest cards that can be given a (2,K)-shuffle. */
  public static final int MIN_SIZE = 3;

  /** The most cards in a deck. */
  public static final int MAX_SIZE = 1_000_000_000;

  private final Permutation cards;

  private Deck(Permutation cards) {
    this.cards = cards;
  }

  /** Returns the deck with a copy of these cards, each of 1 to N once, for N ≥ 3. Costs O(N). */
  public static Deck of(int... cards) {
    return of(Permutation.of(cards));
  }

  /** Returns the deck of these {@link #MIN_SIZE} to {@link #MAX_SIZE} cards. Costs O(1). */
  public static Deck of(Permutation cards) {
    requireSize(cards.size());
    return new Deck(cards);
  }

  /** Returns the largest K with 2^K below {@code size}, a legal number of cards. */
  public static int largestK(int size) {
    requireSize(size);
    return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(size - 1);
  }

  private static void requireSize(int size) {
    Bounds.require("the number of cards", size, MIN_SIZE, MAX_SIZE);
  }

  /** Returns N, the number of cards. */
  public int size() {
    return cards.size();
  }

  /** Returns the card at each position, with position 1 on top. Costs O(1). */
  public Permutation cards() {
    return cards;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Deck that && cards.equals(that.cards);
  }

  @Override
  public int hashCode() {
    return cards.hashCode();
  }

  /** Returns the deck in the form {@code Deck[3, 1, 2]}. */
  @Override
  public String toString() {
    return "Deck" + cards;
  }
}
