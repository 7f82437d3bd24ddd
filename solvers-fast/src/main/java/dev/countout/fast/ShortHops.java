package dev.countout.fast;

import dev.countout.core.Balloons;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Balloons whose notes are small on average, in O(N + the sum of the notes).
 *
 * <p>The live balloons lie in a circular array with one gap, at the cursor. A hop carries the
 * balloons that it passes across the gap, and a pop widens the gap by one.
 */
final class ShortHops implements Removals {
  private final Balloons balloons;

  /** The index of the balloon in each cell. */
  private final IntArrayList ring;

  /** The first live cell after the gap. */
  private int ahead;

  /** The first cell of the gap. */
  private int gap;

  private int live;

  /** The note that leads to the next pop. A count of 1 reaches the first balloon. */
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
    gap = ahead;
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
    int to = gap;
    for (int left = withinOneLap(passedOver); left > 0; left--) {
      ring[to] = ring[from];
      from = after(ring, from);
      to = after(ring, to);
    }
    ahead = after(ring, from);
    gap = to;
    return ring[from];
  }

  private int popToTheLeft(int[] ring, int passedOver) {
    int from = before(ring, gap);
    int to = ahead;
    for (int left = withinOneLap(passedOver); left > 0; left--) {
      to = before(ring, to);
      ring[to] = ring[from];
      from = before(ring, from);
    }
    ahead = to;
    gap = from;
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
