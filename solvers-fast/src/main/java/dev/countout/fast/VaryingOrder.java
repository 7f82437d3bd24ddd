package dev.countout.fast;

import dev.countout.core.Josephus;
import dev.countout.core.SeatConsumer;
import java.math.BigInteger;
import java.util.function.LongSupplier;
import java.util.function.Predicate;

/**
 * The order of a game whose counts vary. A few seats are followed by a recurrence, with no tree.
 *
 * <p>A seat's <i>offset</i> is how many live seats lie clockwise between the cursor and it. With m
 * seats live, the one who leaves has the offset h that {@link Cursor#hop} gives, and every other
 * offset p becomes (p − h − 1) mod m. Run forwards, that finds the turn at which p = h. Run
 * backwards from a turn's h, it ends at the offset that the seat had in the full circle.
 */
final class VaryingOrder extends PlayedOrder {
  /** The offsets that are moved in one unit of work, since the loop over them is vectorised. */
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
    int fewest = size - lastTurn.intValue();
    LongSupplier counts = game.counts(1);
    int offset = Math.floorMod(seat.intValue() - 1 - Cursor.opening(game), size);
    int live = size;
    for (; live > fewest; live--) {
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

  /** Returns the offset in the full circle of each seat that leaves in these turns. */
  private int[] openingOffsets(int first, int last) {
    int size = size().intValue();
    LongSupplier counts = game.countsBack(last);
    int[] offsets = new int[last - first + 1];
    int live = size - last;
    for (int leaver = offsets.length - 1; leaver >= 0; leaver--) {
      offsets[leaver] = Cursor.hop(counts.getAsLong(), ++live);
      undo(offsets, leaver + 1, offsets[leaver], live);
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

  /** Each step of an offset waits for the one before, so three at once take no longer than one. */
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

  /** Fewer offsets than fill a vector are kept in registers through a batch of turns. */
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
