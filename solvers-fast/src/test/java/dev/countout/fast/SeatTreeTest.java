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

/** Compares {@link SeatTree} with a simple list of the live seats. */
class SeatTreeTest {
  private final Random random = new Random(15);

  @Test
  void everySmallCircleIsEmptiedFromTheFrontTheBackAndAtRandom() {
    for (int size = 1; size <= 300; size++) {
      for (IntUnaryOperator ranks :
          new IntUnaryOperator[] {live -> 0, live -> live - 1, random::nextInt}) {
        TreeAndList both = new TreeAndList(size);
        both.growTo(size);
        while (both.live() > 0) {
          both.remove(1 + random.nextInt(both.live()), ranks);
        }
      }
    }
  }

  /**
   * Each size is at a threshold: either the tree gains a level, or {@link Leaves} starts to stage
   * its batches.
   */
  @ParameterizedTest
  @ValueSource(ints = {1024, 1025, 4097, 65_537, 1 << 19, 1 << 20, (1 << 20) + 1, (1 << 21) + 1})
  void aTallTreeFindsScatteredAndClusteredRanks(int size) {
    TreeAndList both = new TreeAndList(size);
    both.growTo(size);
    both.remove(300, random::nextInt);
    both.remove(300, live -> live / 2 + random.nextInt(9));
    both.remove(300, live -> live - 1 - random.nextInt(9));
  }

  @ParameterizedTest
  @ValueSource(ints = {5000, 70_001, (1 << 21) + 77})
  void levelsAddedDuringAGameCountTheExistingHoles(int size) {
    TreeAndList both = new TreeAndList(size);
    for (int span = Long.SIZE; span < 2 * size; span *= 2) {
      both.growTo(span);
      assertThat(1 << both.tree.rootShift()).isBetween(span, 2 * span);
      both.remove(100, random::nextInt);
    }
  }

  @ParameterizedTest
  @CsvSource({"-1, 0", "0, 6"})
  void topBlocksReplaceSixBinaryLevelsFromTheThresholdSize(int aboveThreshold, int levelsReplaced) {
    int size = Tuning.usual().minTopSize + aboveThreshold;
    SeatTree tree = new SeatTree(new Bitmap(size));
    tree.growToFullHeight(size, Tuning.usual());
    assertThat(1 << tree.rootShift() << levelsReplaced).isBetween(size, 2 * size);
  }

  /** A tree and a list of live seats. The same seats are removed from both. */
  private static final class TreeAndList {
    private final SeatTree tree;
    private final IntArrayList list;

    TreeAndList(int size) {
      tree = new SeatTree(new Bitmap(size));
      list = IntArrayList.wrap(IntStream.range(0, size).toArray());
    }

    int live() {
      return list.size();
    }

    void growTo(int span) {
      tree.growTo(span, live());
    }

    /**
     * Removes a batch of {@code count} seats from the tree and the list, and asserts that both
     * remove the same seats. {@code ranks} is given the number of live seats, and returns the next
     * rank.
     */
    void remove(int count, IntUnaryOperator ranks) {
      IntArrayList batch = new IntArrayList();
      int[] expected = new int[count];
      for (int i = 0; i < count; i++) {
        int rank = ranks.applyAsInt(live());
        batch.add(positionOf(rank));
        expected[i] = list.removeInt(rank);
      }
      tree.remove(batch);
      assertThat(batch.toIntArray()).isEqualTo(expected);
    }

    /**
     * Returns the tree position of the seat with this rank: the first index that its root covers,
     * plus the seat's rank under that root.
     */
    private int positionOf(int rank) {
      int rootStart = list.getInt(rank) >> tree.rootShift() << tree.rootShift();
      int found = IntArrays.binarySearch(list.elements(), 0, live(), rootStart);
      int liveBeforeRoot = found >= 0 ? found : -found - 1;
      return rootStart + rank - liveBeforeRoot;
    }
  }
}
