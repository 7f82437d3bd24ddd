package dev.countout.fast;

import dev.countout.core.Balloons;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Balloons whose hops land out of the cache, in O(N log N).
 *
 * <p>Each pop must wait for the note before it. So the live balloons are kept packed in a row of
 * cells with few holes, where a rank tells nearly which cell is wanted. The notes around that
 * {@link Guesses guess} are then on their way from memory while the exact cell is {@link
 * FenwickTree worked out}. The two overlap only while a pop fits the instructions that the
 * processor holds at once, which is about 200.
 */
final class FarHops implements Removals {
  /** The row is packed when it has a hole for so many balloons. Chosen by {@code time balloons}. */
  private static final int BALLOONS_PER_HOLE = 7;

  private static final int NOTES_PER_CACHE_LINE = 16;

  private final Cursor cursor;
  private final Guesses guesses;

  /** The note of the balloon in each cell. */
  private final IntArrayList notes;

  /** The index of the balloon in each cell. */
  private final IntArrayList owners;

  private FenwickTree tree;
  private int lastNote = 1;

  /** Takes the notes loaded early, so that the compiler keeps the loads. */
  @SuppressWarnings("UnusedVariable")
  private int loaded;

  FarHops(Balloons balloons) {
    int size = balloons.size();
    cursor = new Cursor(size, balloons.firstOut() - 1);
    guesses = new Guesses();
    tree = new FenwickTree(size);
    int[] notes = new int[size];
    int[] owners = new int[size];
    for (int i = 0; i < size; i++) {
      notes[i] = balloons.note(i + 1);
      owners[i] = i;
    }
    this.notes = IntArrayList.wrap(notes);
    this.owners = IntArrayList.wrap(owners);
  }

  @Override
  public void next(IntArrayList batch) {
    if (isSparse()) {
      pack();
    }
    guesses.survey(tree, cursor.live());
    int[] indices = batch.elements();
    int count = batch.size();
    pop(indices, count);
    int[] owners = this.owners.elements();
    for (int i = 0; i < count; i++) {
      indices[i] = owners[indices[i]];
    }
  }

  private void pop(int[] cells, int count) {
    FenwickTree tree = this.tree;
    int[] notes = this.notes.elements();
    int note = lastNote;
    int early = 0;
    for (int i = 0; i < count; i++) {
      int rank = cursor.countOut(note);
      int guess = guesses.next(rank);
      early += loadEarly(notes, guess);
      int cell = tree.find(rank, guess);
      note = notes[cell];
      tree.remove(cell);
      cells[i] = cell;
    }
    lastNote = note;
    loaded = early;
  }

  /** Loads the line of notes at a guess, and the lines on either side. */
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
    int[] owners = this.owners.elements();
    int packed = 0;
    for (int word = 0; word < words.length; word++) {
      for (long live = words[word]; live != 0; live &= live - 1) {
        int cell = (word << Bitmap.WORD_SHIFT) + Long.numberOfTrailingZeros(live);
        notes[packed] = notes[cell];
        owners[packed++] = owners[cell];
      }
    }
    this.notes.size(packed);
    this.owners.size(packed);
    tree = new FenwickTree(packed);
  }
}
