package dev.countout.judge;

import dev.countout.judge.languages.SanitizerReport;
import dev.countout.judge.languages.Script;
import dev.countout.judge.languages.Solution;
import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Run;
import dev.countout.judge.run.RunSummary;
import dev.countout.problems.Channels;
import dev.countout.problems.cases.SeededRandom;
import dev.countout.problems.cases.Shrinker;
import dev.countout.problems.cases.TestCase;
import dev.countout.problems.form.Input;
import dev.countout.queries.io.TempFolder;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;

/** Looks for undefined behaviour, by running a sanitized build of a C or C++ source. */
public final class SanitizerCheck {
  /**
   * The time budget for the first pass, which starts with the smallest case. Small cases go first
   * because they are quick to shrink.
   */
  private static final double SMALL_CASES_SECONDS = 4;

  /** The time budget for the second pass, which runs the remaining cases, largest first. */
  private static final double LARGE_CASES_SECONDS = 6;

  private static final double SHRINKING_SECONDS = 5;
  private static final double COUNTEREXAMPLE_SECONDS = 5;
  private static final long MAX_OUTPUT_BYTES = Limits.MAX_FILE_BYTES - 1;

  /**
   * A finding, and an input that causes it.
   *
   * @param finding the place and the cause
   * @param test the input
   * @param script the build that shows it
   */
  public record Bug(SanitizerReport.Finding finding, TestCase test, Script script) {}

  private final Solution sanitized;
  private final Channels channels;
  private final AtomicBoolean everRan = new AtomicBoolean();

  SanitizerCheck(Solution sanitized, Channels channels) {
    this.channels = channels;
    this.sanitized = sanitized;
  }

  /**
   * Returns false if every run so far has crashed with no finding, as when the sanitizers cannot
   * start.
   */
  boolean works() {
    return everRan.get();
  }

  Optional<Bug> check(TestCase test) {
    return check(test, Deadline.after(COUNTEREXAMPLE_SECONDS));
  }

  /**
   * Runs as many cases as the time budget allows. Returns the first bug found, with its input
   * shrunk.
   */
  Optional<Bug> search(TestSet set, int jobs) {
    Deque<TestCase> waiting =
        set.tests().stream()
            .sorted(Comparator.comparing(test -> test.input().size()))
            .collect(Collectors.toCollection(ArrayDeque::new));
    Optional<Bug> bug = runInOrder(waiting, jobs, Deadline.after(SMALL_CASES_SECONDS));
    if (bug.isEmpty()) {
      Deque<TestCase> largestFirst = new ArrayDeque<>();
      waiting.forEach(largestFirst::addFirst);
      bug = runInOrder(largestFirst, jobs, Deadline.after(LARGE_CASES_SECONDS));
    }
    return bug.map(found -> shrink(found, set.seed()));
  }

  /**
   * Runs the waiting cases until one shows a bug or the deadline passes. Each case that finishes
   * without a bug is removed from {@code waiting}.
   */
  private Optional<Bug> runInOrder(Deque<TestCase> waiting, int jobs, Deadline deadline) {
    List<TestCase> tests = List.copyOf(waiting);
    try (ParallelTasks<Optional<Bug>> tasks =
        new ParallelTasks<>(tests.size(), jobs, i -> check(tests.get(i), deadline))) {
      for (int index = 0; index < tests.size(); index++) {
        Optional<Bug> bug = tasks.get(index);
        if (bug.isPresent() || deadline.secondsLeft() <= 0) {
          return bug;
        }
        waiting.remove();
      }
      return Optional.empty();
    }
  }

  private Optional<Bug> check(TestCase test, Deadline deadline) {
    Limits limits =
        new Limits(
            Double.POSITIVE_INFINITY, deadline.secondsLeft(), Long.MAX_VALUE, MAX_OUTPUT_BYTES);
    try (TempFolder folder = new TempFolder()) {
      return new Call(channels, test)
          .run(sanitized.program(), folder, limits, this::findingOf)
          .map(finding -> new Bug(finding, test, sanitized.script()));
    }
  }

  private Optional<SanitizerReport.Finding> findingOf(Run run) {
    Optional<SanitizerReport.Finding> finding =
        run.succeeded()
            ? Optional.empty()
            : SanitizerReport.finding(run.endOfErrors(), sanitized.copy().orElseThrow());
    if (finding.isPresent()
        || run.succeeded()
        || run.summary().ending() != RunSummary.Ending.EXITED) {
      everRan.set(true);
    }
    return finding;
  }

  private Bug shrink(Bug original, long seed) {
    SamePlace trial = new SamePlace(original);
    new Shrinker(new SeededRandom(seed), trial).shrink(original.test().input());
    return trial.smallest;
  }

  /** Accepts a smaller input if it causes a finding on the same line of the source. */
  private final class SamePlace implements Shrinker.Trial {
    private final Deadline deadline = Deadline.after(SHRINKING_SECONDS);
    private Bug smallest;

    SamePlace(Bug original) {
      smallest = original;
    }

    @Override
    public boolean fails(Input candidate) {
      Optional<Bug> bug =
          check(TestCase.of("shrunk", candidate), deadline)
              .filter(found -> found.finding().place().equals(smallest.finding().place()));
      smallest = bug.orElse(smallest);
      return bug.isPresent();
    }

    @Override
    public double budgetUsed() {
      return 1 - deadline.secondsLeft() / SHRINKING_SECONDS;
    }
  }

  private record Deadline(long nanos) {
    static Deadline after(double seconds) {
      return new Deadline(System.nanoTime() + (long) (seconds * 1e9));
    }

    double secondsLeft() {
      return (double) (nanos - System.nanoTime()) / 1e9;
    }
  }
}
