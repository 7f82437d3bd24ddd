package dev.countout.judge;

import dev.countout.judge.submission.Submission;
import java.util.Optional;

/**
 * One judged solution.
 *
 * @param submission whose solution it is
 * @param findings what judging found
 */
public record Results(Submission submission, Findings findings) {
  public String name() {
    return submission.name();
  }

  public Verdict verdict() {
    return findings.verdict();
  }

  public CaseResults cases() {
    return findings.cases();
  }

  /** Returns the findings, if the solution was run. */
  public Optional<Findings.Tested> tested() {
    return findings instanceof Findings.Tested tested ? Optional.of(tested) : Optional.empty();
  }
}
