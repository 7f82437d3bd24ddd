package dev.countout.bench.time;

import dev.countout.core.Order;
import dev.countout.core.SeatConsumer;
import dev.countout.queries.WorkLimit;
import java.math.BigInteger;
import java.util.function.LongSupplier;

/**
 * The code to time for one contender on one prepared input.
 *
 * @param checksum solves the input, and returns a hash of the answer
 * @param seconds a rough estimate of the time of one run, which is used to skip slow contenders
 */
record Workload(LongSupplier checksum, double seconds) {
  static Workload ofWork(LongSupplier checksum, double work) {
    return new Workload(checksum, WorkLimit.SECONDS_PER_UNIT * work);
  }

  static Workload of(Order order) {
    LongSupplier checksum =
        () -> {
          Hash hash = new Hash();
          order.forEach(hash);
          return hash.value;
        };
    return ofWork(checksum, order.workBetween(BigInteger.ONE, order.size()));
  }

  static Workload ofSurvivor(Order order) {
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
