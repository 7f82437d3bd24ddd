package dev.countout.fast;

import dev.countout.core.Balloons;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Pops balloons whose notes are small on average. A game takes O(N + S) time, where S is the sum of
 * the absolute values of the notes.
 *
 * <p>The live balloons are stored in a circular gap buffer: a circular array whose free cells are
 * all together, at the cursor. Each balloon that a count passes over is moved to the other side of
 * the free cells. Each pop adds one more free cell.
 */
final class ShortHops implements Removals {
  private final Balloons balloons;

  /** The index of the balloon in each cell. */
  private final IntArrayList ring;

  /** The cell of the first live balloon after the free cells. */
  private int ahead;

  /** The first of the free cells. It equals {@link #ahead} until the first pop. */
  private int firstFree;

  private int live;

  /**
   * The note of the last popped balloon, which is the count for the next pop. It starts as 1, the
   * count that reaches the first balloon to pop.
   */
  private int lastNote = 1;

  ShortHops(Balloons balloons) {
    this.balloons = balloons;
    live = balloons.size();
    int[] ring = new int[live];
    for (int i = 0; i < live; i++) {
      ring[i] = i;
    }
    this.ring = IntArrayList.wrap(ring);
    ahead = balloons.firstOut() - 1;
    firstFree = ahead;
  }

  @Override
  public void next(IntArrayList batch) {
    int[] indices = batch.elements();
    int count = batch.size();
    int[] ring = this.ring.elements();
    int note = lastNote;
    for (int i = 0; i < count; i++) {
      int index = note > 0 ? popToTheRight(ring, note - 1) : popToTheLeft(ring, -(note + 1));
      live--;
      indices[i] = index;
      note = balloons.note(index + 1);
    }
    lastNote = note;
  }

  private int popToTheRight(int[] ring, int passedOver) {
    int from = ahead;
    int to = firstFree;
    for (int left = withinOneLap(passedOver); left > 0; left--) {
      ring[to] = ring[from];
      from = after(ring, from);
      to = after(ring, to);
    }
    ahead = after(ring, from);
    firstFree = to;
    return ring[from];
  }

  private int popToTheLeft(int[] ring, int passedOver) {
    int from = before(ring, firstFree);
    int to = ahead;
    for (int left = withinOneLap(passedOver); left > 0; left--) {
      to = before(ring, to);
      ring[to] = ring[from];
      from = before(ring, from);
    }
    ahead = to;
    firstFree = from;
    return ring[from];
  }

  private int withinOneLap(int passedOver) {
    return passedOver < live ? passedOver : passedOver % live;
  }

  private static int after(int[] ring, int cell) {
    return cell + 1 == ring.length ? 0 : cell + 1;
  }

  private static int before(int[] ring, int cell) {
    return (cell == 0 ? ring.length : cell) - 1;
  }
}
