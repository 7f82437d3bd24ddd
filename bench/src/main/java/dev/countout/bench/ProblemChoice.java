package dev.countout.bench;

import dev.countout.bench.cases.Problem;
import java.util.List;
import picocli.CommandLine.Parameters;

/** The optional PROBLEM of a command that otherwise takes all three. */
final class ProblemChoice {
  @Parameters(
      arity = "0..1",
      paramLabel = "PROBLEM",
      description = "${COMPLETION-CANDIDATES}. The default is all three.")
  Problem problem;

  List<Problem> problems() {
    return problem == null ? List.of(Problem.values()) : List.of(problem);
  }
}
