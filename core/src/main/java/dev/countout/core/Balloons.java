package dev.countout.core;

import java.util.Arrays;
import java.util.Objects;

/**
 * A circle of balloons, each holding a non-zero number called its note.
 *
 * <p>Balloon 1 pops first, unless {@link #withFirstOut} chooses another balloon. The note v of the
 * balloon that has just popped selects the next balloon: the v-th unpopped balloon to the right if
 * v is positive, or the |v|-th to the left if v is negative. An instance takes 4 bytes per balloon.
 */
public final class Balloons {
  /** The maximum number of balloons in a circle. */
  public static final int MAX_SIZE = 1_000_000_000;

  private final int[] notes;
  private final int firstOut;

  private Balloons(int[] notes, int firstOut) {
    this.notes = notes;
    this.firstOut = firstOut;
  }

  /**
   * Returns a circle that holds a copy of {@code notes}. There must be at least one note, and no
   * note may be 0. Costs O(N).
   */
  public static Balloons of(int... notes) {
    Builder builder = builder(notes.length);
    for (int note : notes) {
      builder.add(note);
    }
    return builder.build();
  }

  /**
   * Returns a builder that must be given exactly {@code size} notes. The size must be from 1 to
   * {@link #MAX_SIZE}.
   */
  public static Builder builder(int size) {
    Bounds.require("the number of balloons", size, 1, MAX_SIZE);
    return new Builder(size);
  }

  /**
   * Returns a circle with the same notes, in which {@code balloon} pops first. The balloon must be
   * from 1 to N. Costs O(1).
   */
  public Balloons withFirstOut(int balloon) {
    Bounds.require("the first balloon", balloon, 1, notes.length);
    return new Balloons(notes, balloon);
  }

  /** Returns N, the number of balloons. */
  public int size() {
    return notes.length;
  }

  /** Returns the balloon that pops at turn 1. */
  public int firstOut() {
    return firstOut;
  }

  /** Returns the note in {@code balloon}. The balloon must be from 1 to N. Costs O(1). */
  public int note(int balloon) {
    Bounds.require("the balloon", balloon, 1, notes.length);
    return notes[balloon - 1];
  }

  /**
   * Returns the mean absolute value of the notes, where a value above {@code cap} counts as {@code
   * cap}. Costs O(N).
   */
  public double meanNote(int cap) {
    long sum = 0;
    for (int note : notes) {
      sum += Math.min(Math.abs((long) note), cap);
    }
    return (double) sum / notes.length;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Balloons that
        && firstOut == that.firstOut
        && Arrays.equals(notes, that.notes);
  }

  @Override
  public int hashCode() {
    return Objects.hash(Arrays.hashCode(notes), firstOut);
  }

  /** Returns the circle in the form {@code Balloons[notes [3, -1, 2], first out 1]}. */
  @Override
  public String toString() {
    return "Balloons[notes " + Arrays.toString(notes) + ", first out " + firstOut + "]";
  }

  /**
   * Builds a circle one note at a time. The builder's memory grows as notes are added, and is not
   * allocated in advance for the declared size. {@link #build} does not copy the notes.
   */
  public static final class Builder {
    private final GrowingInts notes;

    private Builder(int size) {
      notes = new GrowingInts(size);
    }

    /**
     * Adds the next balloon's note, which must not be 0. Costs amortised O(1).
     *
     * @throws IllegalStateException if every balloon already has a note
     */
    public Builder add(int note) {
      if (note == 0) {
        throw new IllegalArgumentException(
            "the note of balloon " + (notes.size() + 1) + " must not be 0");
      }
      notes.add(note);
      return this;
    }

    /**
     * Returns the circle. Costs O(1).
     *
     * @throws IllegalStateException if fewer notes were added than the declared size
     */
    public Balloons build() {
      return new Balloons(notes.toFullArray(), 1);
    }
  }
}
