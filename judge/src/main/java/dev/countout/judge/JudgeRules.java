package dev.countout.judge;

import dev.countout.judge.languages.Solution;
import dev.countout.judge.languages.TimeAllowance;
import dev.countout.problems.Problem;

/**
 * The rules by which solutions are judged.
 *
 * @param problem the problem
 * @param seconds the time limit of one case, before any extra time for the language
 * @param givesExtraTime whether slower languages get their {@link TimeAllowance}
 * @param memoryBytes the memory limit
 * @param exact whether outputs are compared line by line
 */
public record JudgeRules(
    Problem problem, double seconds, boolean givesExtraTime, long memoryBytes, boolean exact) {
  /** The wall-clock limit, as a multiple of the time limit. It stops a program that waits. */
  public static final int CLOCK_FACTOR = 3;

  double timeLimitOf(Solution solution) {
    return givesExtraTime ? solution.allowance().applyTo(seconds) : seconds;
  }
}
