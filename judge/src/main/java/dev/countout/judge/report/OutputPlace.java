package dev.countout.judge.report;

import dev.countout.problems.OutputListener;
import dev.countout.problems.Problem;
import dev.countout.problems.cases.RightOutput;
import dev.countout.problems.compare.Output;
import dev.countout.problems.form.Input;
import dev.countout.problems.form.Values;
import dev.countout.queries.Query;
import dev.countout.queries.Turns;
import dev.countout.queries.io.TempFolder;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The case and the turn that a position in the right output belongs to.
 *
 * @param caseNumber the case, counted from 1
 * @param turn the turn, if the difference is in a list of the seats that leave
 */
record OutputPlace(int caseNumber, Optional<BigInteger> turn) {
  /** Returns the place of a byte offset in the right output. This solves the input again. */
  static OutputPlace of(Problem problem, Input input, long offset) {
    try (TempFolder folder = new TempFolder()) {
      Path right = folder.file("right");
      Finder finder = new Finder(offset);
      RightOutput.write(problem, input, right, finder);
      if (finder.firstTurn.isEmpty() || !problem.output().printsBareValues()) {
        return new OutputPlace(finder.caseNumber, Optional.empty());
      }
      long before = problem.outputs().wordsBetween(Output.of(right), finder.answerStart, offset);
      return new OutputPlace(
          finder.caseNumber, finder.firstTurn.map(BigInteger.valueOf(before)::add));
    }
  }

  /** Returns the case of the input that this place belongs to. */
  Values caseOf(Input input) {
    return input.cases().get(caseNumber - 1);
  }

  /**
   * Listens while the output is written, and records which case and which answer contain the
   * offset.
   */
  private static final class Finder implements OutputListener {
    private final long offset;
    private int caseNumber = 1;
    private Optional<BigInteger> firstTurn = Optional.empty();
    private long answerStart;

    Finder(long offset) {
      this.offset = offset;
    }

    @Override
    public void caseBegins(int number, long position) {
      if (position <= offset) {
        caseNumber = number;
      }
    }

    @Override
    public void answerWritten(Query query, long start, long end) {
      if (start <= offset && offset < end) {
        firstTurn = query.turnsPrinted().map(Turns::first);
        answerStart = start;
      }
    }
  }
}
