package dev.countout.bench.judge;

import dev.countout.bench.process.Solution;
import dev.countout.cli.problem.Problem;

/**
 * What solutions are judged by.
 *
 * @param problem the problem
 * @param seconds the time limit of a case, or of a fast language's if {@code byPace}
 * @param byPace whether slower languages get more time
 * @param memoryBytes the limit on memory
 * @param exact whether outputs are compared line by line
 */
public record Terms(
    Problem problem, double seconds, boolean byPace, long memoryBytes, boolean exact) {
  double secondsFor(Solution solution) {
    return byPace ? solution.pace().allowed(seconds) : seconds;
  }
}
