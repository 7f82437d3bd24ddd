package dev.countout.bench.judge;

import dev.countout.bench.cases.CaseFiles;
import dev.countout.bench.cases.TestCase;
import dev.countout.bench.process.Solution;
import dev.countout.cli.explain.Explanation;
import dev.countout.cli.form.Values;
import dev.countout.cli.problem.Problem;
import dev.countout.cli.query.Query;
import dev.countout.cli.query.WorkLimit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Sink;
import dev.countout.cli.shell.Visible;
import dev.countout.fast.FastSolvers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells how to see a failure again, and how to see the game that it should have played. */
final class Replay {
  /** A longer input goes into a file, since commands that hold it would be too long to read. */
  private static final int MAX_PASTED = 120;

  /** The most seats of a game whose table is printed in the report itself. */
  private static final int MAX_TABLED = 12;

  private final Problem problem;
  private final Solution solution;
  private final Shell shell;

  Replay(Referee referee, Shell shell) {
    this.shell = shell;
    problem = referee.terms.problem();
    solution = referee.solution;
  }

  /**
   * Prints the report's last parts. A failure is kept in {@code saveDirectory} unless that is null.
   */
  void print(Attempt failure, OutputPlace place, String saveDirectory) {
    TestCase test = failure.test();
    Values values = test.input().cases().get(place.caseNumber() - 1);
    Query query = problem.firstAnswer().query(values);
    boolean showsGame = failure.verdict() != Verdict.TLE && failure.verdict() != Verdict.MLE;
    if (showsGame && query.size().doubleValue() <= MAX_TABLED) {
      Explanation game =
          Explanation.of(
              query, FastSolvers.create(), WorkLimit.fixed(), problem.firstAnswer().labels(values));
      Sections.print(shell, "The right game", game.table().lines().toList());
    }
    String text = Sink.beginning(test.input()::write, MAX_PASTED + 1);
    Optional<String> file = test.file().map(Path::toString);
    if (saveDirectory != null || (file.isEmpty() && text.length() > MAX_PASTED)) {
      file = Optional.of(save(test, saveDirectory));
    }
    String command = CommandLines.quoted(solution.replay());
    String run =
        file.map(name -> command + " < " + CommandLines.quoted(name))
            .orElse(
                "printf "
                    + CommandLines.quoted(
                        text.replace("\\", "\\\\").replace("%", "%%").replace("\n", "\\n"))
                    + " | "
                    + command);
    Sections.print(
        shell,
        "Replay it",
        Stream.of(CommandLines.quoted(solution.rebuild()), run)
            .filter(line -> !line.isEmpty())
            .map(Visible::of)
            .toList());
    if (showsGame) {
      GameHint.arguments(problem, values, place, file)
          .ifPresent(
              arguments ->
                  Sections.print(
                      shell,
                      "See the right game",
                      List.of(Visible.of(CommandLines.cli() + " " + arguments))));
    }
  }

  /** Writes the case, says so, and returns the input's path. With no directory it makes one. */
  String save(TestCase test, String directory) {
    CaseFiles files;
    try {
      files =
          new CaseFiles(
              directory != null ? directory : Files.createTempDirectory("countout").toString(),
              "counterexample");
    } catch (IOException e) {
      throw Failure.cannotWrite("a temporary directory", e);
    }
    files.write(problem, test);
    Sections.print(
        shell,
        "Saved",
        List.of(Visible.of(files.input().getPath()), Visible.of(files.answer().getPath())));
    return files.input().getPath();
  }
}
