package dev.countout.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A record of every lift in a sequence of shuffles. A lift moves one packet of cards to the top.
 *
 * <p>The trace does not store a deck. It finds the card at a position by following that position
 * backwards through the lifts. A trace therefore takes about 32 bytes per lift, regardless of the
 * number of cards.
 */
public final class DeckTrace {
  /** The maximum number of lifts in a trace. A (2,K)-shuffle consists of K + 1 lifts. */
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

  /**
   * Returns a trace of {@code shuffles}, which must consist of at most {@link #MAX_LIFTS} lifts in
   * total. Costs O(lifts).
   */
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
   * Returns the card at {@code position} after the first {@code liftsDone} lifts. The position must
   * be from 1 to N, and {@code liftsDone} from 0 to the number of lifts. Costs O(liftsDone).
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

  /**
   * One lift. It takes the top {@link #pile()} cards of the deck, and moves the bottom {@link
   * #packet()} of those cards to the top.
   */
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

    /** Returns the number of the shuffle that this lift belongs to. The first shuffle is 1. */
    public int shuffle() {
      return shuffle;
    }

    /** Returns the K of the shuffle that this lift belongs to. */
    public int k() {
      return k;
    }

    /**
     * Returns the number of cards in the pile that the packet is taken from. The pile is the whole
     * deck for the first lift of a shuffle, and the previous packet for each later lift.
     */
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
