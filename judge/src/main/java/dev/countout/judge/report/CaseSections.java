package dev.countout.judge.report;

import dev.countout.fast.FastSolvers;
import dev.countout.judge.Call;
import dev.countout.judge.languages.Script;
import dev.countout.judge.run.Platform;
import dev.countout.problems.Problem;
import dev.countout.problems.cases.CaseFiles;
import dev.countout.problems.cases.TestCase;
import dev.countout.problems.form.Values;
import dev.countout.queries.Query;
import dev.countout.queries.WorkLimit;
import dev.countout.queries.explain.Explanation;
import dev.countout.queries.io.Sink;
import dev.countout.queries.io.Visible;
import dev.countout.queries.output.Labels;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Writes the last sections of a report: how to run a failing input again, and how to see the game
 * that the program should have played.
 *
 * @param problem the problem
 * @param test the failing input
 * @param report the report to add to
 * @param forStudent whether the replay is run in a student's own folder, where the saved files are
 *     not
 */
record CaseSections(Problem problem, TestCase test, Report report, boolean forStudent) {

  /** The longest input that is written into the replay command of a student's report. */
  private static final int MAX_PASTED_FOR_STUDENT = 50_000;

  /**
   * The longest input that is written into the replay command. A longer input is saved to a file,
   * because the command would be hard to read.
   */
  private static final int MAX_PASTED_BYTES = 120;

  /** The maximum number of seats for which the game's table is printed in the report itself. */
  private static final int MAX_TABLE_SEATS = 12;

  /** Adds the right game as a table, if it is small. */
  void writeGame(OutputPlace place) {
    Values values = place.caseOf(test.input());
    Query query = problem.firstAnswer().query(values);
    if (query.size().doubleValue() <= MAX_TABLE_SEATS) {
      Labels labels = problem.firstAnswer().labels(values);
      Explanation game = Explanation.of(query, FastSolvers.create(), WorkLimit.fixed(), labels);
      report.section("The right game", game.table().lines().toList());
    }
  }

  /** Returns whether a replay of the case needs a file that does not exist yet. */
  static boolean needsFile(TestCase test) {
    return !fits(test, MAX_PASTED_BYTES) && test.file().isEmpty();
  }

  /** Lists the saved files, if there are any. Returns the file that a replay reads, if any. */
  Optional<String> writeSaved(Optional<CaseFiles> saved) {
    if (saved.isEmpty()) {
      return test.file().map(Path::toString);
    }
    report.section("Saved", saved.get().both().map(file -> Visible.of(file.getPath())).toList());
    return forStudent
        ? Optional.of(saved.get().input().getName())
            .filter(name -> !fits(test, MAX_PASTED_FOR_STUDENT))
        : Optional.of(saved.get().input().getPath());
  }

  private static boolean fits(TestCase test, int bytes) {
    return Sink.beginning(test.input()::write, bytes + 1).length() <= bytes;
  }

  /** Adds the commands that build the solution and run it on the input, with the same stack. */
  void writeCommands(Script script, Optional<String> inputFile, Platform platform) {
    List<String> lines =
        new ReplayCommands(script)
            .of(new Call(problem.channels(), test), inputFile, platform.stackKilobytes());
    report.section(
        "Replay it"
            + inputFile
                .filter(file -> forStudent)
                .map(file -> ", after copying " + file + " to your own folder")
                .orElse(""),
        lines.stream().map(Visible::of).toList());
  }
}
