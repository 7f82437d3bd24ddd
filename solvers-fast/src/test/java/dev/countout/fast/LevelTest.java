package dev.countout.fast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** Checks the worked examples in the class comments of {@link Level} and {@link QuadLevel}. */
class LevelTest {
  @Test
  void aSearchAddsTheHolesThatItSkips() {
    Level[] levels = {
      new BinaryLevel(4, 16), new BinaryLevel(3, 16), new BinaryLevel(2, 16), new BinaryLevel(1, 16)
    };
    for (int hole : new int[] {9, 2, 1}) {
      assertThat(positions(levels, hole)).endsWith(hole);
    }
    assertThat(positions(levels, 7)).containsExactly(9, 9, 10, 10);
  }

  @Test
  void aQuadNodeGainsAHoleInEachLaneNotSkipped() {
    QuadLevel level = new QuadLevel(8, 256);
    int[] holes = {10, 20, 5};
    for (int child = 2; child >= 0; child--) {
      int[] ranks = new int[holes[child]];
      Arrays.fill(ranks, 64 * child);
      level.descend(ranks, ranks.length);
    }
    assertThat(level.nodes()).containsExactly(lanes(10, 30, 35));
    assertThat(level.descend(100)).isEqualTo(130);
    assertThat(level.nodes()).containsExactly(lanes(10, 30, 36));
  }

  /** Returns the position of a search after each level. */
  private static int[] positions(Level[] levels, int rank) {
    int[] positions = new int[levels.length];
    int position = rank;
    for (int i = 0; i < levels.length; i++) {
      position = levels[i].descend(position);
      positions[i] = position;
    }
    return positions;
  }

  private static long lanes(long top, long middle, long bottom) {
    return top << 42 | middle << 21 | bottom;
  }
}
