package dev.countout.bench.time;

/**
 * What one contender took on one input.
 *
 * @param cell the input
 * @param contender who was timed
 * @param nanos the average time of a whole answer
 * @param bytes the heap allocated for a whole answer
 */
record Measurement(Cell cell, Contender contender, double nanos, double bytes) {
  double nanosPerSeat() {
    return nanos / (double) cell.size();
  }
}
