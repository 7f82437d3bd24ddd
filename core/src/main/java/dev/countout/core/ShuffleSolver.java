package dev.countout.core;

import java.util.Optional;

/** Performs (2,K)-{@linkplain Shuffles shuffles}, and finds the shuffles that produced a deck. */
public interface ShuffleSolver {
  /** Returns the deck after {@code shuffles}. Costs {@link #workToShuffle}. */
  Deck shuffle(Shuffles shuffles);

  /**
   * Returns the Ks of the two shuffles that turn a sorted deck into {@code deck}, or empty if no
   * two shuffles do. At most one pair of Ks can produce a given deck. Costs {@link
   * #workToUnshuffle}.
   */
  Optional<ShufflePair> unshuffle(Deck deck);

  /** Estimates the {@linkplain Order work} of {@link #shuffle}. */
  double workToShuffle(Shuffles shuffles);

  /** Estimates the {@linkplain Order work} of {@link #unshuffle}. */
  double workToUnshuffle(Deck deck);
}
