package dev.countout.core;

/** A deck of the cards 1 to N in some order, listed from the top. It takes 4 bytes per card. */
public final class Deck {
  /** The minimum number of cards in a deck. A (2,K)-shuffle needs at least 3 cards. */
  public static final int MIN_SIZE = 3;

  /** The maximum number of cards in a deck. */
  public static final int MAX_SIZE = 1_000_000_000;

  private final Permutation cards;

  private Deck(Permutation cards) {
    this.cards = cards;
  }

  /**
   * Returns a deck that holds a copy of {@code cards}, listed from the top. Each number from 1 to N
   * must appear exactly once, and N must be at least 3. Costs O(N).
   */
  public static Deck of(int... cards) {
    return of(Permutation.of(cards));
  }

  /**
   * Returns a deck with the cards in the given order. The number of cards must be from {@link
   * #MIN_SIZE} to {@link #MAX_SIZE}. Costs O(1).
   */
  public static Deck of(Permutation cards) {
    requireSize(cards.size());
    return new Deck(cards);
  }

  /**
   * Returns the largest K such that 2^K is less than {@code size}. The size must be from {@link
   * #MIN_SIZE} to {@link #MAX_SIZE}.
   */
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
