package dev.countout.core;

import java.util.Optional;

/** Does and undoes (2,K)-{@linkplain Shuffles shuffles}. */
public interface ShuffleSolver {
  /** Returns the deck after {@code shuffles}. Costs {@link #workToShuffle}. */
  Deck shuffle(Shuffles shuffles);

  /**
   * Returns the Ks of the two shuffles that turn an ordered deck into {@code deck}, if there are
   * any. No deck has more than one pair. Costs {@link #workToUnshuffle}.
   */
  Optional<ShufflePair> unshuffle(Deck deck);

  /** Estimates the {@linkplain Order work} of {@link #shuffle}. */
  double workToShuffle(Shuffles shuffles);

  /** Estimates the {@linkplain Order work} of {@link #unshuffle}. */
  double workToUnshuffle(Deck deck);
}
