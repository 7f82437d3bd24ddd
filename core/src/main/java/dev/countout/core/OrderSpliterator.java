package dev.countout.core;

import java.util.Spliterators;
import java.util.function.IntConsumer;

/**
 * The spliterator behind {@link Order#stream()}.
 *
 * <p>An order cannot be paused: it can only be played from turn 1. A stream that consumes every
 * seat plays the game once. A stream that can stop early reads the seats in chunks, and replays the
 * game from turn 1 for each chunk. The chunks double in size, so all the replays together cost
 * about twice as much as the last one.
 */
final class OrderSpliterator extends Spliterators.AbstractIntSpliterator {
  private static final int FIRST_CHUNK = 1 << 10;

  private final Order order;
  private final int size;

  /** The number of seats passed to the stream so far. */
  private int consumed;

  /**
   * The most recently buffered seats. The last element is the seat that leaves at turn {@link
   * #played}.
   */
  private int[] chunk = {};

  /** The last turn whose seat has been buffered. */
  private int played;

  OrderSpliterator(Order order, int size) {
    super(size, ORDERED | DISTINCT | NONNULL | IMMUTABLE | SIZED);
    this.order = order;
    this.size = size;
  }

  @Override
  public boolean tryAdvance(IntConsumer action) {
    if (consumed == size) {
      return false;
    }
    if (consumed == played) {
      chunk = new int[Math.min(size - consumed, Math.max(FIRST_CHUNK, consumed))];
      replayUpTo(consumed + chunk.length, seat -> chunk[played++ - consumed] = seat);
    }
    action.accept(chunk[chunk.length - played + consumed++]);
    return true;
  }

  @Override
  public void forEachRemaining(IntConsumer action) {
    if (consumed < size) {
      replayUpTo(size, action);
      consumed = size;
    }
  }

  /**
   * Replays the game up to turn {@code last}, and passes {@code action} each seat that the stream
   * has not consumed yet.
   */
  private void replayUpTo(int last, IntConsumer action) {
    int[] turn = {0};
    order.forEach(
        seat -> {
          if (++turn[0] > consumed) {
            action.accept(seat);
          }
          return turn[0] < last;
        });
  }
}
