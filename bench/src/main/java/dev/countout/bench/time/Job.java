package dev.countout.bench.time;

import dev.countout.cli.query.WorkLimit;
import dev.countout.core.Order;
import dev.countout.core.SeatConsumer;
import java.math.BigInteger;
import java.util.function.LongSupplier;

/**
 * One contender's work on one prepared input.
 *
 * @param checksum solves it, and returns a hash of the answer
 * @param seconds a rough estimate of one run, by which slow contenders are skipped
 */
record Job(LongSupplier checksum, double seconds) {
  static Job ofWork(LongSupplier checksum, double work) {
    return new Job(checksum, WorkLimit.SECONDS_PER_UNIT * work);
  }

  static Job of(Order order) {
    LongSupplier checksum =
        () -> {
          Hash hash = new Hash();
          order.forEach(hash);
          return hash.value;
        };
    return ofWork(checksum, order.workBetween(BigInteger.ONE, order.size()));
  }

  static Job ofSurvivor(Order order) {
    return ofWork(() -> order.survivor().longValue(), order.workOfTurn());
  }

  static long hash(long before, int seat) {
    return 31 * before + seat;
  }

  private static final class Hash implements SeatConsumer {
    private long value;

    @Override
    public boolean accept(int seat) {
      value = hash(value, seat);
      return true;
    }
  }
}
