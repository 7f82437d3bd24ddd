package dev.countout.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A sequence of shuffles, lift by lift. It holds no deck: a card is found by undoing the lifts on
 * its position, so a trace takes about 32 bytes a lift whatever the number of cards.
 */
public final class DeckTrace {
  /** The most lifts in a trace. A (2,K)-shuffle is K + 1 lifts. */
  public static final int MAX_LIFTS = 1_000_000;

  private final int size;
  private final List<Lift> lifts = new ArrayList<>();

  private DeckTrace(Shuffles shuffles) {
    size = shuffles.size();
    int number = 0;
    for (long round = 0; round < shuffles.times(); round++) {
      for (int k : shuffles.ks()) {
        number++;
        int pile = size;
        for (int packet = 1 << k; packet >= 1; packet /= 2) {
          Bounds.require("the number of lifts", lifts.size() + 1L, 1, MAX_LIFTS);
          lifts.add(new Lift(number, k, pile, packet));
          pile = packet;
        }
      }
    }
  }

  /** Traces shuffles of at most {@link #MAX_LIFTS} lifts in all. Costs O(lifts). */
  public static DeckTrace of(Shuffles shuffles) {
    return new DeckTrace(shuffles);
  }

  /** Returns N, the number of cards. */
  public int size() {
    return size;
  }

  /** Returns the lifts in order, as an unmodifiable list. */
  public List<Lift> lifts() {
    return Collections.unmodifiableList(lifts);
  }

  /**
   * Returns the card at {@code position}, from 1 to N, once the first {@code liftsDone} ≥ 0 lifts
   * are done. Costs O(liftsDone).
   */
  public int cardAfter(int liftsDone, int position) {
    Bounds.require("the number of lifts", liftsDone, 0, lifts.size());
    Bounds.require("the position", position, 1, size);
    int earlier = position;
    for (int i = liftsDone - 1; i >= 0; i--) {
      Lift lift = lifts.get(i);
      if (earlier <= lift.packet()) {
        earlier += lift.pile() - lift.packet();
      } else if (earlier <= lift.pile()) {
        earlier -= lift.packet();
      }
    }
    return earlier;
  }

  @Override
  public String toString() {
    return "DeckTrace[" + size + " cards, " + lifts + "]";
  }

  /** One lift: of the top {@link #pile()} cards, the bottom {@link #packet()} go to the top. */
  public static final class Lift {
    private final int shuffle;
    private final int k;
    private final int pile;
    private final int packet;

    private Lift(int shuffle, int k, int pile, int packet) {
      this.shuffle = shuffle;
      this.k = k;
      this.pile = pile;
      this.packet = packet;
    }

    /** Returns which shuffle this lift belongs to, from 1. */
    public int shuffle() {
      return shuffle;
    }

    /** Returns the K of that shuffle. */
    public int k() {
      return k;
    }

    /** Returns the cards that take part: the whole deck, or the packet last lifted. */
    public int pile() {
      return pile;
    }

    /** Returns the number of cards lifted. */
    public int packet() {
      return packet;
    }

    @Override
    public String toString() {
      return "shuffle " + shuffle + " lifts " + packet + " of " + pile;
    }
  }
}
