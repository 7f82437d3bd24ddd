package dev.countout.fast;

import dev.countout.core.Balloons;

/**
 * Balloons whose notes are small on average, in O(N + the sum of the notes).
 *
 * <p>The live balloons lie in a circular array with one gap, at the cursor. A hop carries the
 * balloons that it passes across the gap, and a pop widens the gap by one.
 */
final class ShortHops implements Removals {
  private final Balloons balloons;

  /** The index of the balloon in each cell. */
  private final int[] ring;

  /** The first live cell after the gap. */
  private int ahead;

  /** The first cell of the gap. */
  private int gap;

  private int live;
  private int lastNote = 1;

  ShortHops(Balloons balloons) {
    this.balloons = balloons;
    live = balloons.size();
    ring = new int[live];
    for (int i = 0; i < live; i++) {
      ring[i] = i;
    }
    ahead = balloons.firstOut() - 1;
    gap = ahead;
  }

  @Override
  public void next(int[] indices, int count) {
    int note = lastNote;
    for (int i = 0; i < count; i++) {
      int index = note > 0 ? popToTheRight(note - 1) : popToTheLeft(-(note + 1));
      live--;
      indices[i] = index;
      note = balloons.note(index + 1);
    }
    lastNote = note;
  }

  private int popToTheRight(int passedOver) {
    int from = ahead;
    int to = gap;
    for (int left = withinOneLap(passedOver); left > 0; left--) {
      ring[to] = ring[from];
      from = after(from);
      to = after(to);
    }
    ahead = after(from);
    gap = to;
    return ring[from];
  }

  private int popToTheLeft(int passedOver) {
    int from = before(gap);
    int to = ahead;
    for (int left = withinOneLap(passedOver); left > 0; left--) {
      to = before(to);
      ring[to] = ring[from];
      from = before(from);
    }
    ahead = to;
    gap = from;
    return ring[from];
  }

  private int withinOneLap(int passedOver) {
    return passedOver < live ? passedOver : passedOver % live;
  }

  private int after(int cell) {
    return cell + 1 == ring.length ? 0 : cell + 1;
  }

  private int before(int cell) {
    return (cell == 0 ? ring.length : cell) - 1;
  }
}
