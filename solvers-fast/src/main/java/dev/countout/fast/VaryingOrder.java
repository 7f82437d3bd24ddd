package dev.countout.fast;

import dev.countout.core.Josephus;
import dev.countout.core.SeatConsumer;
import java.math.BigInteger;
import java.util.function.LongSupplier;
import java.util.function.Predicate;

/**
 * The order of a game whose counts vary from turn to turn. A question about only a few seats is
 * answered with a recurrence, and needs no tree.
 *
 * <p>A seat's <i>offset</i> is the number of live seats between the cursor and that seat,
 * clockwise. In a turn with m live seats, the removed seat has the offset h that {@link Cursor#hop}
 * returns, and every other offset p becomes (p − h − 1) mod m. To find the turn of a given seat,
 * the recurrence runs forwards until p = h. To find the seat of a given turn, it starts from that
 * turn's h and runs backwards, which gives the seat's offset in the full circle.
 */
final class VaryingOrder extends PlayedOrder {
  /**
   * The number of offsets that one unit of work can update. It is large because the loop over the
   * offsets is vectorised.
   */
  private static final double OFFSETS_PER_UNIT = 64;

  VaryingOrder(Josephus game, FastSolvers solvers) {
    super(game, solvers);
  }

  @Override
  protected void play(SeatConsumer seats) {
    int size = size().intValue();
    Searches.of(new VaryingStep(game), new SeatTree(new Bitmap(size)), size, solvers)
        .play(size, /* mirrored= */ false, seats);
  }

  @Override
  protected BigInteger turnUpTo(BigInteger seat, BigInteger lastTurn) {
    int size = size().intValue();
    int minLive = size - lastTurn.intValue();
    LongSupplier counts = game.counts(1);
    int offset = Math.floorMod(seat.intValue() - 1 - Cursor.opening(game), size);
    int live = size;
    for (; live > minLive; live--) {
      offset -= Cursor.hop(counts.getAsLong(), live) + 1;
      if (offset == -1) {
        break;
      }
      offset += offset >> 31 & live;
    }
    return BigInteger.valueOf(size - live + 1L);
  }

  @Override
  public void forEachBetween(BigInteger first, BigInteger last, Predicate<BigInteger> seats) {
    if (workBetween(first, last) < workToFollow(first, last)) {
      super.forEachBetween(first, last, seats);
      return;
    }
    int[] offsets = openingOffsets(first.intValue(), last.intValue());
    int before = Cursor.opening(game);
    for (int offset : offsets) {
      if (!seats.test(BigInteger.valueOf(Cursor.advance(before, offset, size().intValue()) + 1L))) {
        return;
      }
    }
  }

  /**
   * Returns, for each turn from {@code first} to {@code last}, the offset that the removed seat had
   * at the start of the game.
   */
  private int[] openingOffsets(int first, int last) {
    int size = size().intValue();
    LongSupplier counts = game.countsBack(last);
    int[] offsets = new int[last - first + 1];
    int live = size - last;
    for (int removal = offsets.length - 1; removal >= 0; removal--) {
      offsets[removal] = Cursor.hop(counts.getAsLong(), ++live);
      undo(offsets, removal + 1, offsets[removal], live);
    }
    int[] hops = new int[Math.min(size - live, Removals.BATCH)];
    for (; live < size; live += hops.length) {
      int turns = Math.min(hops.length, size - live);
      hops(counts, hops, turns, live);
      undoTurns(offsets, hops, turns, live);
    }
    return offsets;
  }

  private static void hops(LongSupplier counts, int[] hops, int turns, int live) {
    for (int turn = 0; turn < turns; turn++) {
      hops[turn] = Cursor.hop(counts.getAsLong(), live + turn + 1);
    }
  }

  private static void undoTurns(int[] offsets, int[] hops, int turns, int live) {
    if (areFew(offsets)) {
      for (int first = 0; first < offsets.length; first += 3) {
        undoThree(offsets, first, hops, turns, live);
      }
    } else {
      for (int turn = 0; turn < turns; turn++) {
        undo(offsets, 0, hops[turn], live + turn + 1);
      }
    }
  }

  /**
   * Undoes a batch of turns for up to three offsets, starting at cell {@code first}. Each update of
   * an offset must wait for its previous update, so the processor can update three independent
   * offsets in the same time as one.
   */
  private static void undoThree(int[] offsets, int first, int[] hops, int turns, int live) {
    int second = Math.min(first + 1, offsets.length - 1);
    int third = Math.min(first + 2, offsets.length - 1);
    int one = offsets[first];
    int two = offsets[second];
    int three = offsets[third];
    for (int turn = 0; turn < turns; turn++) {
      one = Cursor.advance(hops[turn] + 1, one, live + turn + 1);
      two = Cursor.advance(hops[turn] + 1, two, live + turn + 1);
      three = Cursor.advance(hops[turn] + 1, three, live + turn + 1);
    }
    offsets[first] = one;
    offsets[second] = two;
    offsets[third] = three;
  }

  /**
   * Returns whether there are too few offsets to fill a vector register. In that case it is faster
   * to keep them in ordinary registers, three at a time, for a whole batch of turns.
   */
  private static boolean areFew(int[] offsets) {
    return offsets.length <= 15;
  }

  private static void undo(int[] offsets, int from, int hop, int live) {
    for (int i = from; i < offsets.length; i++) {
      offsets[i] = Cursor.advance(offsets[i] + 1, hop, live);
    }
  }

  @Override
  public double workBetween(BigInteger first, BigInteger last) {
    return Math.min(super.workBetween(first, last), workToFollow(first, last));
  }

  private double workToFollow(BigInteger first, BigInteger last) {
    double others = last.subtract(first).doubleValue();
    return last.doubleValue() * (game.steps().workPerStep() + others / OFFSETS_PER_UNIT);
  }
}
