package dev.countout.core;

import java.util.Spliterators;
import java.util.function.IntConsumer;

/**
 * Feeds a stream from an order, which can only be played from its start. A stream that takes every
 * seat plays it once. One that may stop early plays it again for each chunk, and since the chunks
 * double, that costs at most about twice as much.
 */
final class OrderSpliterator extends Spliterators.AbstractIntSpliterator {
  private static final int FIRST_CHUNK = 1 << 10;

  private final Order order;
  private final int size;
  private int taken;

  /** The seats of the turns just up to {@code played}. */
  private int[] chunk = {};

  private int played;

  OrderSpliterator(Order order, int size) {
    super(size, ORDERED | DISTINCT | NONNULL | IMMUTABLE | SIZED);
    this.order = order;
    this.size = size;
  }

  @Override
  public boolean tryAdvance(IntConsumer action) {
    if (taken == size) {
      return false;
    }
    if (taken == played) {
      chunk = new int[Math.min(size - taken, Math.max(FIRST_CHUNK, taken))];
      playOn(taken + chunk.length, seat -> chunk[played++ - taken] = seat);
    }
    action.accept(chunk[chunk.length - played + taken++]);
    return true;
  }

  @Override
  public void forEachRemaining(IntConsumer action) {
    if (taken < size) {
      playOn(size, action);
      taken = size;
    }
  }

  /** Hands on the seats that are not yet taken, up to turn {@code last}. */
  private void playOn(int last, IntConsumer action) {
    int[] turn = {0};
    order.forEach(
        seat -> {
          if (++turn[0] > taken) {
            action.accept(seat);
          }
          return turn[0] < last;
        });
  }
}
