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

/** The timeout only keeps a hang from lasting. */
@Timeout(120)
class PipelineTest {
  private static final Josephus LARGE = Josephus.of(3_000_001, 1_854_102);

  private final List<Thread> started = new ArrayList<>();

  private Thread newThread(Runnable job) {
    started.add(new Thread(job));
    return started.get(started.size() - 1);
  }

  private Order order(int threads, Josephus game) {
    return FastSolvers.withThreads(threads, this::newThread).josephus().order(game);
  }

  private void assertWorkersEnded(int count) {
    assertThat(started).hasSize(count).noneMatch(Thread::isAlive);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4})
  void theOrderIsThatOfOneThreadAndComesOnTheCallers(int threads) {
    Permutation alone = Twins.FAST.josephus().order(LARGE).toPermutation();
    Thread caller = Thread.currentThread();
    int[] turn = {0};
    order(threads, LARGE)
        .forEach(
            seat ->
                Thread.currentThread().equals(caller)
                    && seat == alone.get(turn[0] + 1)
                    && ++turn[0] > 0);
    assertThat(turn[0]).isEqualTo(alone.size());
    assertWorkersEnded(threads - 1);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void carriesOnWithTheThreadsThatTheFactoryGives(int given) {
    ThreadFactory limited = job -> started.size() < given ? newThread(job) : null;
    assertThat(FastSolvers.withThreads(4, limited).josephus().order(LARGE).toPermutation())
        .isEqualTo(Twins.FAST.josephus().order(LARGE).toPermutation());
    assertWorkersEnded(given);
  }

  @Test
  void aSmallGameStartsNone() {
    assertThat(order(8, Josephus.of(100_000, 61_803)).toPermutation().size()).isEqualTo(100_000);
    assertWorkersEnded(0);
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
  void anInterruptEndsTheGameAndIsKept() {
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
  void anInterruptedCallerStillSleepsUntilItsWorkerEnds() {
    Thread caller = Thread.currentThread();
    ThreadFactory lingering =
        job ->
            newThread(
                () -> {
                  job.run();
                  while (caller.getState() != Thread.State.WAITING) {
                    Thread.onSpinWait();
                  }
                });
    FastSolvers.withThreads(2, lingering)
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
  void aGameThatBeginsInLapsSharesItsEnd() {
    Josephus game = Josephus.of(99_999, 500);
    FastSolvers solvers = new FastSolvers(Twins.ALWAYS_SHARED, 2, this::newThread);
    solvers.josephus().order(game).forEach(seat -> false);
    assertWorkersEnded(0);
    assertThat(solvers.josephus().order(game).toPermutation())
        .isEqualTo(Twins.FAST.josephus().order(game).toPermutation());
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
    FastSolvers solvers = new FastSolvers(Twins.ALWAYS_SHARED, 3, this::newThread);
    Searches.of(ranks, new SeatTree(new Bitmap(99_999)), 99_999, solvers)
        .play(99_999, false, seat -> true);
  }
}
