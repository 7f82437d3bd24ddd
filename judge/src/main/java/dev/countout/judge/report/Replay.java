package dev.countout.judge.report;

import dev.countout.fast.FastSolvers;
import dev.countout.judge.Call;
import dev.countout.judge.build.Solution;
import dev.countout.problems.Problem;
import dev.countout.problems.cases.CaseFiles;
import dev.countout.problems.cases.TestCase;
import dev.countout.problems.form.Values;
import dev.countout.queries.Query;
import dev.countout.queries.WorkLimit;
import dev.countout.queries.explain.Explanation;
import dev.countout.queries.io.Sink;
import dev.countout.queries.io.SystemFailure;
import dev.countout.queries.io.Visible;
import dev.countout.queries.output.Labels;
import java.io.IOException;
import java.nio.file.Files;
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
record Replay(Problem problem, TestCase test, Report report, boolean forStudent) {
  static final String COUNTEREXAMPLE = "counterexample";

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

  /**
   * Saves the input and its right output, if a folder is given or the input is too long to paste.
   * Returns a file that holds the input, if there is one.
   */
  Optional<String> save(Optional<String> folder) {

    if (folder.isEmpty() && (fits(MAX_PASTED_BYTES) || test.file().isPresent())) {
      return test.file().map(Path::toString);
    }
    CaseFiles files = new CaseFiles(folder.orElseGet(Replay::newTempFolder), COUNTEREXAMPLE);
    files.write(problem, test);
    report.section(
        "Saved",
        List.of(Visible.of(files.input().getPath()), Visible.of(files.answer().getPath())));
    if (forStudent) {
      return Optional.of(files.input().getName()).filter(name -> !fits(MAX_PASTED_FOR_STUDENT));
    }
    return Optional.of(files.input().getPath());
  }

  private boolean fits(int bytes) {
    return Sink.beginning(test.input()::write, bytes + 1).length() <= bytes;
  }

  private static String newTempFolder() {
    try {
      return Files.createTempDirectory("countout").toString();
    } catch (IOException e) {
      throw SystemFailure.cannotWrite("a temporary folder", e);
    }
  }

  /** Adds the commands that build the solution and run it on the input, with the same stack. */
  void writeCommands(Solution solution, Optional<String> inputFile) {
    List<String> lines = new Call(problem.channels(), solution, test).replay(inputFile);
    report.section(
        "Replay it"
            + inputFile
                .filter(file -> forStudent)
                .map(file -> ", after copying " + file + " to your own folder")
                .orElse(""),
        lines.stream().map(Visible::of).toList());
  }
}
