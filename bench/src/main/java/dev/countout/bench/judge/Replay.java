package dev.countout.bench.judge;

import dev.countout.bench.cases.CaseFiles;
import dev.countout.bench.cases.TestCase;
import dev.countout.bench.process.Solution;
import dev.countout.cli.catalogue.Entry;
import dev.countout.cli.explain.Story;
import dev.countout.cli.form.Listing;
import dev.countout.cli.output.BalloonQuery;
import dev.countout.cli.output.CircleQuery;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Labels;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.View;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Sink;
import dev.countout.cli.shell.Visible;
import dev.countout.core.Order;
import dev.countout.core.Solvers;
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

  /** The most characters in a command that spells out a game which no file can stand for. */
  private static final int MAX_SPELLED = 2000;

  /** The most seats of a game whose table is printed in the report itself. */
  private static final int MAX_TABLED = 12;

  /** The most turns that a suggested {@code --head} asks for. */
  private static final int MAX_EXPLAINED = 5000;

  private final Entry entry;
  private final Solution solution;
  private final Shell shell;

  Replay(Referee referee, Shell shell) {
    this.shell = shell;
    entry = referee.terms.entry();
    solution = referee.solution;
  }

  /**
   * Prints the report's last parts. A failure is kept in {@code saveDirectory} unless that is null.
   */
  void print(Attempt failure, String saveDirectory) {
    TestCase test = failure.test();
    Query query = entry.query(test.input(), failure.evidence().caseNumber());
    boolean showsGame = failure.verdict() != Verdict.TLE && failure.verdict() != Verdict.MLE;
    if (showsGame && query.size().doubleValue() <= MAX_TABLED) {
      Solvers solvers = FastSolvers.create();
      Story story =
          Story.of(query.played(solvers, work -> {}, Labels.NUMBERS), solvers, Labels.NUMBERS);
      Sections.print(shell, "The right game", story.table().lines().toList());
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
      game(query, file, failure)
          .ifPresent(
              arguments ->
                  Sections.print(
                      shell,
                      "See the right game",
                      List.of(Visible.of(CommandLines.cli() + " " + arguments))));
    }
  }

  /** Returns the arguments that show one game, unless they would be too long. */
  private Optional<String> game(Query query, Optional<String> file, Attempt failure) {
    if (query.size().doubleValue() > Order.MAX_PLAYED) {
      return Optional.of(query.arguments());
    }
    int size = query.size().intValue();
    String turns =
        query instanceof CircleQuery && size > Story.MAX_SHOWN ? turnsToShow(query, failure) : "";
    Optional<Listing> listing = entry.form().listing();
    if (listing.isPresent() && !(query instanceof JosephusQuery) && size > MAX_TABLED) {
      if (!listing.get().hasNames() && file.isPresent()) {
        String command = query instanceof BalloonQuery ? "balloons " : "unshuffle ";
        return Optional.of(command + CommandLines.quoted(file.get()) + " --explain" + turns);
      }
      if (size > MAX_SPELLED) {
        return Optional.empty();
      }
    }
    Query shown =
        query instanceof JosephusQuery asked && !turns.isEmpty()
            ? JosephusQuery.order(asked.game())
            : query;
    return Optional.of(shown.arguments() + " --explain" + turns)
        .filter(line -> line.length() <= MAX_SPELLED);
  }

  /**
   * Returns the option that shows the turns around the one that is asked for, or that went wrong.
   */
  private static String turnsToShow(Query query, Attempt failure) {
    int size = query.size().intValue();
    View view = ((CircleQuery) query).view();
    long wrong = failure.evidence().difference().map(Outputs.Difference::number).orElse(1L);
    long turn =
        view instanceof View.SeatAt at
            ? at.turn().longValue()
            : view instanceof View.Whole ? Math.min(wrong, size) : size;
    long fromEnd = size - turn + 1;
    return (turn <= fromEnd ? " --head " : " --tail ")
        + Math.min(MAX_EXPLAINED, Math.min(turn, fromEnd) + 2);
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
    files.write(entry, test);
    Sections.print(
        shell,
        "Saved",
        List.of(Visible.of(files.input().getPath()), Visible.of(files.answer().getPath())));
    return files.input().getPath();
  }
}
