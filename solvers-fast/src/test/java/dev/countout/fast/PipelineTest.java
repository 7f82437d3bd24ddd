package dev.countout.fast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.countout.core.Josephus;
import dev.countout.core.Order;
import dev.countout.core.Permutation;
import dev.countout.core.SeatConsumer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ThreadFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests games that run on several threads. The timeout only stops a test that hangs, and is not a
 * check of speed.
 */
@Timeout(120)
class PipelineTest {
  private static final Josephus LARGE = Josephus.of(3_000_001, 1_854_102);

  private final List<Thread> created = new ArrayList<>();

  private Thread newThread(Runnable job) {
    created.add(new Thread(job));
    return created.get(created.size() - 1);
  }

  private Order order(int threads, Josephus game) {
    return FastSolvers.withThreads(threads, this::newThread).josephus().order(game);
  }

  private void assertWorkersEnded(int count) {
    assertThat(created)
        .hasSize(count)
        .allMatch(thread -> thread.getState() == Thread.State.TERMINATED);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4})
  void theConsumerGetsTheSingleThreadedOrderOnTheCallersThread(int threads) {
    Permutation singleThreaded = Comparisons.FAST.josephus().order(LARGE).toPermutation();
    Thread caller = Thread.currentThread();
    int[] turn = {0};
    order(threads, LARGE)
        .forEach(
            seat ->
                Thread.currentThread().equals(caller)
                    && seat == singleThreaded.get(turn[0] + 1)
                    && ++turn[0] > 0);
    assertThat(turn[0]).isEqualTo(singleThreaded.size());
    assertWorkersEnded(threads - 1);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void continuesWithFewerThreadsIfTheFactoryReturnsNull(int given) {
    ThreadFactory limited = job -> created.size() < given ? newThread(job) : null;
    assertThat(FastSolvers.withThreads(4, limited).josephus().order(LARGE).toPermutation())
        .isEqualTo(Comparisons.FAST.josephus().order(LARGE).toPermutation());
    assertWorkersEnded(given);
  }

  @Test
  void aSmallGameStartsNoThreads() {
    Josephus game = Josephus.of(100_000, 61_803);
    assertThat(order(8, game).toPermutation())
        .isEqualTo(Comparisons.FAST.josephus().order(game).toPermutation());
    assertWorkersEnded(0);
  }

  @Test
  void zeroThreadsAreRejected() {
    assertThatIllegalArgumentException().isThrownBy(() -> FastSolvers.withThreads(0, Thread::new));
  }

  @Test
  void stoppingOrThrowingEndsEveryWorker() {
    order(3, LARGE).forEach(seat -> false);
    assertWorkersEnded(2);
    assertThatThrownBy(
            () -> order(3, Josephus.ofSteps(3_000_000, 5, -9)).forEach(seat -> List.of().add(seat)))
        .isInstanceOf(UnsupportedOperationException.class);
    assertWorkersEnded(4);
  }

  @Test
  void anInterruptCancelsTheGameAndTheInterruptStatusStaysSet() {
    SeatConsumer interrupting =
        seat -> {
          Thread.currentThread().interrupt();
          return true;
        };
    assertThatThrownBy(() -> order(3, LARGE).forEach(interrupting))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertWorkersEnded(2);
  }

  @Test
  void anInterruptedCallerStillWaitsForItsWorkerToEnd() {
    Thread caller = Thread.currentThread();
    ThreadFactory slowToEnd =
        job ->
            newThread(
                () -> {
                  job.run();
                  while (caller.getState() != Thread.State.WAITING) {
                    Thread.onSpinWait();
                  }
                });
    FastSolvers.withThreads(2, slowToEnd)
        .josephus()
        .order(LARGE)
        .forEach(
            seat -> {
              caller.interrupt();
              return false;
            });
    assertThat(Thread.interrupted()).isTrue();
    assertWorkersEnded(1);
  }

  @Test
  void aGameThatBeginsWithLapsUsesThreadsOnlyForItsLastTurns() {
    Josephus game = Josephus.of(99_999, 500);
    FastSolvers solvers = new FastSolvers(Comparisons.ALWAYS_PIPELINED, 2, this::newThread);
    solvers.josephus().order(game).forEach(seat -> false);
    assertWorkersEnded(0);
    assertThat(solvers.josephus().order(game).toPermutation())
        .isEqualTo(Comparisons.FAST.josephus().order(game).toPermutation());
    assertWorkersEnded(1);
  }

  @Test
  void aWorkersFailureReachesTheCaller() {
    OutOfMemoryError error = new OutOfMemoryError("in a worker");
    assertThatThrownBy(
            () ->
                play(
                    batch -> {
                      throw error;
                    }))
        .isSameAs(error);
    assertThatThrownBy(() -> play(batch -> batch.getInt(9999)))
        .hasCauseInstanceOf(IndexOutOfBoundsException.class);
    assertWorkersEnded(4);
  }

  private void play(Ranks ranks) {
    FastSolvers solvers = new FastSolvers(Comparisons.ALWAYS_PIPELINED, 3, this::newThread);
    Searches.of(ranks, new SeatTree(new Bitmap(99_999)), 99_999, solvers)
        .play(99_999, false, seat -> true);
  }
}
