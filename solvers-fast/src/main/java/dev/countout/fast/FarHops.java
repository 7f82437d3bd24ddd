package dev.countout.fast;

import dev.countout.core.Balloons;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Pops millions of balloons whose notes are so large that reading the next note is almost always a
 * cache miss. A game takes O(N log N) time and 8.4 bytes per balloon.
 *
 * <h2>Design note</h2>
 *
 * <p>A pop cannot begin until the note of the previous balloon has been read. A simple
 * implementation would first compute where the note is stored, and then wait for main memory to
 * deliver it. This class, together with {@link Guesses} and {@link FenwickTree}, does both at the
 * same time.
 *
 * <p>The balloons are stored in order in a row of <i>cells</i>, and a pop leaves a <i>hole</i> in
 * the row. Whenever about one cell in eight is a hole, the row is <i>packed</i>: the live balloons
 * are moved together. So a balloon's rank (the number of live balloons before it) is always a good
 * estimate of its cell. Each packing shortens the row by an eighth, so all the packings together
 * take O(N) time. A pop has these steps:
 *
 * <ol>
 *   <li>{@link Cursor} converts the previous note to a rank.
 *   <li>{@link Guesses} scales the rank to a guess at the cell. With 700 balloons in 800 cells,
 *       rank 350 is near cell 400.
 *   <li>Three cache lines of notes are prefetched: the line at the guess, and the line on each
 *       side. Java has no prefetch instruction, so these are ordinary loads whose sum is stored and
 *       never used.
 *   <li>While those loads are in progress, {@link FenwickTree#find} counts the holes before the
 *       guess, and scans from there to the exact cell.
 *   <li>The note in that cell is read. It is usually in one of the three prefetched lines.
 * </ol>
 *
 * <p>A bad guess costs time, but never changes the answer. The loads and the counting overlap only
 * if a whole pop fits in the processor's out-of-order window, which holds about 200 instructions.
 * So the loop in {@link #pop} does no work that can be done later. For example, the balloons'
 * numbers are looked up after the batch.
 */
final class FarHops implements Removals {
  /**
   * The row is packed when it has more than one hole for this many live balloons. The value is a
   * rough choice, made by trying values with the {@code time} benchmark.
   */
  private static final int BALLOONS_PER_HOLE = 7;

  private static final int NOTES_PER_CACHE_LINE = 16;

  private final Cursor cursor;
  private final Guesses guesses;

  /** The note of the balloon in each cell. */
  private final IntArrayList notes;

  /** The index of the balloon in each cell. */
  private final IntArrayList balloonIndices;

  private FenwickTree tree;

  /**
   * The note of the last popped balloon, which is the count for the next pop. It starts as 1, the
   * count that reaches the first balloon to pop.
   */
  private int lastNote = 1;

  /**
   * The sum of the prefetched notes. It is stored only so that the JIT compiler cannot remove the
   * loads as dead code.
   */
  @SuppressWarnings("UnusedVariable")
  private int prefetchSum;

  FarHops(Balloons balloons) {
    int size = balloons.size();
    cursor = new Cursor(size, balloons.firstOut() - 1);
    guesses = new Guesses();
    tree = new FenwickTree(size);
    int[] notes = new int[size];
    int[] balloonIndices = new int[size];
    for (int i = 0; i < size; i++) {
      notes[i] = balloons.note(i + 1);
      balloonIndices[i] = i;
    }
    this.notes = IntArrayList.wrap(notes);
    this.balloonIndices = IntArrayList.wrap(balloonIndices);
  }

  @Override
  public void next(IntArrayList batch) {
    if (isSparse()) {
      pack();
    }
    guesses.calibrate(tree, cursor.live());
    int[] indices = batch.elements();
    int count = batch.size();
    pop(indices, count);
    int[] balloonIndices = this.balloonIndices.elements();
    for (int i = 0; i < count; i++) {
      indices[i] = balloonIndices[indices[i]];
    }
  }

  private void pop(int[] cells, int count) {
    FenwickTree tree = this.tree;
    int[] notes = this.notes.elements();
    int note = lastNote;
    int sum = 0;
    for (int i = 0; i < count; i++) {
      int rank = cursor.countOut(note);
      int guess = guesses.next(rank);
      sum += loadEarly(notes, guess);
      int cell = tree.find(rank, guess);
      note = notes[cell];
      tree.remove(cell);
      cells[i] = cell;
    }
    lastNote = note;
    prefetchSum = sum;
  }

  /**
   * Prefetches the cache line of notes at cell {@code guess}, and the line on each side. Returns
   * the sum of the three loaded notes. Near either end of the array, it loads nothing and returns
   * 0.
   */
  private static int loadEarly(int[] notes, int guess) {
    int before = guess - NOTES_PER_CACHE_LINE;
    int after = guess + NOTES_PER_CACHE_LINE;
    return before >= 0 && after < notes.length ? notes[before] + notes[guess] + notes[after] : 0;
  }

  private boolean isSparse() {
    return notes.size() - cursor.live() > cursor.live() / BALLOONS_PER_HOLE;
  }

  private void pack() {
    long[] words = tree.words();
    int[] notes = this.notes.elements();
    int[] balloonIndices = this.balloonIndices.elements();
    int packed = 0;
    for (int word = 0; word < words.length; word++) {
      for (long live = words[word]; live != 0; live &= live - 1) {
        int cell = (word << Bitmap.WORD_SHIFT) + Long.numberOfTrailingZeros(live);
        notes[packed] = notes[cell];
        balloonIndices[packed++] = balloonIndices[cell];
      }
    }
    this.notes.size(packed);
    this.balloonIndices.size(packed);
    tree = new FenwickTree(packed);
  }
}
