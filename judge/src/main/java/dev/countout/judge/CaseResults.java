package dev.countout.judge;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;

/**
 * The results of the cases on which one solution was run.
 *
 * @param byIndex each result, by the index of its case in the test set
 */
public record CaseResults(SortedMap<Integer, CaseResult> byIndex) {
  public int count() {
    return byIndex.size();
  }

  public Optional<CaseResult> get(int index) {
    return Optional.ofNullable(byIndex.get(index));
  }

  public List<CaseResult> passed() {
    return byIndex.values().stream().filter(CaseResult::passed).toList();
  }

  /** Returns the index of the first case that failed, if any did. */
  public Optional<Integer> firstFailure() {
    return byIndex.keySet().stream().filter(index -> !byIndex.get(index).passed()).findFirst();
  }

  /** Returns the index of the slowest case. Among equally slow cases, it is the last. */
  public Optional<Integer> slowest() {
    return byIndex.keySet().stream()
        .max(
            Comparator.comparing((Integer index) -> byIndex.get(index).run().seconds())
                .thenComparing(index -> index));
  }

  /** Returns the verdict of the first case that failed, or AC if none did. */
  public Verdict verdict() {
    return firstFailure().map(index -> byIndex.get(index).verdict()).orElse(Verdict.AC);
  }
}
