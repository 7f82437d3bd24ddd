package dev.countout.bench.judge;

import dev.countout.bench.process.Solution;
import dev.countout.bench.process.TimeAllowance;
import dev.countout.cli.problem.Problem;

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
  double timeLimitOf(Solution solution) {
    return givesExtraTime ? solution.allowance().applyTo(seconds) : seconds;
  }
}
