package dev.countout.bench.time;

/**
 * The measured time and memory of one contender on one input.
 *
 * @param benchmarkCase the input
 * @param contender the contender that was timed
 * @param nanos the average time to compute a whole answer, in nanoseconds
 * @param bytes the heap memory allocated to compute a whole answer
 */
record Measurement(BenchmarkCase benchmarkCase, Contender contender, double nanos, double bytes) {
  double nanosPerSeat() {
    return nanos / (double) benchmarkCase.size();
  }
}
