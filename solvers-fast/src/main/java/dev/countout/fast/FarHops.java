package dev.countout.fast;

import dev.countout.core.Balloons;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Pops millions of balloons whose hops are so long that each note must come from main memory, in
 * O(N log N) and 8.4 bytes a balloon.
 *
 * <h2>Design note</h2>
 *
 * <p>A pop cannot begin until the note of the balloon before it has been read. Done plainly, each
 * pop first works out where its note is and then waits for memory to deliver it. This class, {@link
 * Guesses} and {@link FenwickTree} do those two things at the same time.
 *
 * <p>The balloons lie in order in a row of <i>cells</i>, and a pop leaves a <i>hole</i>. The row is
 * packed whenever about one cell in eight is a hole, so a balloon's rank says nearly which cell it
 * is in. Each packing drops an eighth of the row, so all of them together cost O(N). A pop goes
 * like this:
 *
 * <ol>
 *   <li>{@link Cursor} turns the last note into a rank.
 *   <li>{@link Guesses} scales the rank to a cell. With 700 balloons in 800 cells, rank 350 is near
 *       cell 400.
 *   <li>The cache line of notes at the guess is loaded, and the line on either side. Java has no
 *       prefetch instruction, so these are plain loads whose sum is stored and never used.
 *   <li>While those loads are under way, {@link FenwickTree#find} counts the holes before the guess
 *       and walks from there to the exact cell.
 *   <li>The note in that cell is read, most often from one of the three lines.
 * </ol>
 *
 * <p>A bad guess costs time and never changes the answer. The loads and the counting overlap only
 * while a whole pop fits among the 200 or so instructions that a processor holds at once, so the
 * loop of {@link #pop} does nothing that can wait. The balloons' numbers, for one, are looked up
 * after the batch.
 */
final class FarHops implements Removals {
  /**
   * The row is packed when it has one hole for this many live balloons. Chosen roughly, by editing
   * it between runs of {@code time}.
   */
  private static final int BALLOONS_PER_HOLE = 7;

  private static final int NOTES_PER_CACHE_LINE = 16;

  private final Cursor cursor;
  private final Guesses guesses;

  /** The note of the balloon in each cell. */
  private final IntArrayList notes;

  /** The index of the balloon in each cell. */
  private final IntArrayList owners;

  private FenwickTree tree;

  /** The note that leads to the next pop. A count of 1 reaches the first balloon. */
  private int lastNote = 1;

  /** The sum of the notes loaded early. Unless it is stored, the compiler drops the loads. */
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
