package dev.countout.bench.judge;

import dev.countout.bench.cases.RightOutput;
import dev.countout.bench.cases.TestCase;
import dev.countout.bench.process.Limits;
import dev.countout.bench.process.Program;
import dev.countout.bench.process.Run;
import dev.countout.bench.process.Scratch;
import dev.countout.bench.process.Solution;
import dev.countout.cli.shell.OutputFile;
import dev.countout.cli.shell.Shell;
import java.nio.file.Path;

/** Gives the verdict of one solution on any input of a problem. */
final class Referee implements AutoCloseable {
  /** Output may be this much longer than twice the right answer. */
  private static final int SPARE_OUTPUT = 1 << 20;

  final Terms terms;
  final Solution solution;
  final double seconds;
  private final Shell shell;
  private final Program program;
  private final Scratch scratch = new Scratch();
  private boolean layoutNoted;

  Referee(Terms terms, Solution solution, Shell shell) {
    this.terms = terms;
    this.solution = solution;
    this.shell = shell;
    seconds = terms.secondsFor(solution);
    program = new Program(solution.command());
  }

  /** Runs an input, and runs it again if it timed out, since the machine may have been at fault. */
  Attempt judge(TestCase test) {
    Attempt first = attempt(test);
    Attempt second = first.verdict() == Verdict.TLE ? attempt(test) : first;
    if (second.verdict() != first.verdict()) {
      shell.note(
          solution.name() + " timed out once at N = " + first.size() + ", but not when run again");
    }
    return second;
  }

  Attempt attempt(TestCase test) {
    Path expected = scratch.file("expected");
    RightOutput.write(terms.problem(), test.input(), expected);
    if (test.file().isEmpty()) {
      OutputFile.write(scratch.file("in").toString(), test.input()::write);
    }
    Limits limits =
        new Limits(seconds, terms.memoryBytes(), 2 * expected.toFile().length() + SPARE_OUTPUT);
    Run run = program.run(test.file().orElse(scratch.file("in")), limits);
    Verdict verdict =
        switch (run.ending()) {
          case OUTPUT -> Verdict.OLE;
          case MEMORY -> Verdict.MLE;
          case TIME -> Verdict.TLE;
          case BY_ITSELF ->
              run.exitCode() != 0
                  ? Verdict.RE
                  : new Outputs(terms.problem()).verdict(expected, run.output(), terms.exact());
        };
    if (verdict != Verdict.AC) {
      return new Attempt(
          test, verdict, run, Evidence.of(expected, run, verdict, new Outputs(terms.problem())));
    }
    if (!layoutNoted
        && !terms.exact()
        && Outputs.layoutDifference(expected, run.output()).isPresent()) {
      layoutNoted = true;
      shell.note(
          "the white space of "
              + solution.name()
              + " is not the statement's; this judge accepts that, and --strict does not");
    }
    return new Attempt(test, verdict, run, null);
  }

  /** Returns whether a runtime error happens just the same when no input ever comes. */
  boolean failsUnread(Attempt failure) {
    Run starved =
        program.runStarved(
            new Limits(
                Math.min(seconds, 3 * failure.run().seconds() + 0.2),
                terms.memoryBytes(),
                SPARE_OUTPUT));
    return starved.ending() == Run.Ending.BY_ITSELF
        && starved.exitCode() == failure.run().exitCode();
  }

  @Override
  public void close() {
    program.close();
    scratch.close();
  }
}
