package dev.countout.fast;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The tree against its slow twin, a plain list of the live seats. */
class SeatTreeTest {
  private final Random random = new Random(15);

  @Test
  void everySmallCircleIsEmptiedFromTheFrontTheBackAndAtRandom() {
    for (int size = 1; size <= 300; size++) {
      for (IntUnaryOperator ranks :
          new IntUnaryOperator[] {live -> 0, live -> live - 1, random::nextInt}) {
        TreeAndList both = new TreeAndList(size);
        both.raise(size);
        while (both.live() > 0) {
          both.remove(1 + random.nextInt(both.live()), ranks);
        }
      }
    }
  }

  /** Each size is at the edge of a level, or of the staging of the leaves. */
  @ParameterizedTest
  @ValueSource(ints = {1024, 1025, 4097, 65_537, 1 << 19, 1 << 20, (1 << 20) + 1, (1 << 21) + 1})
  void aTallTreeFindsScatteredAndCrowdedRanks(int size) {
    TreeAndList both = new TreeAndList(size);
    both.raise(size);
    both.remove(300, random::nextInt);
    both.remove(300, live -> live / 2 + random.nextInt(9));
    both.remove(300, live -> live - 1 - random.nextInt(9));
  }

  @ParameterizedTest
  @ValueSource(ints = {5000, 70_001, (1 << 21) + 77})
  void aTreeRaisedInMidGameCountsTheHolesMadeSoFar(int size) {
    TreeAndList both = new TreeAndList(size);
    for (int span = Long.SIZE; span < 2 * size; span *= 2) {
      both.raise(span);
      assertThat(1 << both.tree.rootShift()).isBetween(span, 2 * span);
      both.remove(100, random::nextInt);
    }
  }

  @ParameterizedTest
  @CsvSource({"-1, 0", "0, 6"})
  void theTopTakesThePlaceOfSixHalvingsFromItsLeastSize(int pastLeast, int halvings) {
    int size = Tuning.usual().minTopSize + pastLeast;
    SeatTree tree = new SeatTree(new Bitmap(size));
    tree.raiseFully(size, Tuning.usual());
    assertThat(1 << tree.rootShift() << halvings).isBetween(size, 2 * size);
  }

  /** A tree and its twin, which lose the same seats. */
  private static final class TreeAndList {
    private final SeatTree tree;
    private final IntArrayList twin;

    TreeAndList(int size) {
      tree = new SeatTree(new Bitmap(size));
      twin = IntArrayList.wrap(IntStream.range(0, size).toArray());
    }

    int live() {
      return twin.size();
    }

    void raise(int span) {
      tree.raise(span, live());
    }

    /**
     * Removes one batch from both. {@code ranks} chooses each rank from the number of live seats.
     */
    void remove(int count, IntUnaryOperator ranks) {
      IntArrayList batch = new IntArrayList();
      int[] expected = new int[count];
      for (int i = 0; i < count; i++) {
        int rank = ranks.applyAsInt(live());
        batch.add(positionOf(rank));
        expected[i] = twin.removeInt(rank);
      }
      tree.remove(batch);
      assertThat(batch.toIntArray()).isEqualTo(expected);
    }

    /** Returns the first index of a seat's root, plus the seat's rank under that root. */
    private int positionOf(int rank) {
      int rootStart = twin.getInt(rank) >> tree.rootShift() << tree.rootShift();
      int found = IntArrays.binarySearch(twin.elements(), 0, live(), rootStart);
      int liveBeforeRoot = found >= 0 ? found : -found - 1;
      return rootStart + rank - liveBeforeRoot;
    }
  }
}
