package dev.countout.cli.problem;

import dev.countout.cli.form.Input;
import dev.countout.cli.form.Values;
import dev.countout.cli.query.Query;
import dev.countout.cli.query.WorkLimit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Sink;
import dev.countout.core.Solvers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Produces a problem's output for one input. */
public final class ProblemSolver {
  /**
   * The maximum bytes of output that {@link #check} keeps in memory for cases that it answers
   * early, through the {@link SeatShortcut}.
   */
  private static final int MAX_EARLY_BYTES = 8 << 20;

  /**
   * The number of cases whose queries {@link #check} keeps for {@link #write}. The queries of later
   * cases are built again.
   */
  private static final int MAX_KEPT_CASES = 1000;

  private final Input input;
  private final List<AnswerCommand> answers;
  private final Optional<SeatShortcut> shortcut;
  private final CaseWriter writer;
  private final Solvers solvers;
  private final WorkLimit limit;

  private final Map<Integer, Query[]> keptQueries = new HashMap<>();
  private String earlyOutput = "";
  private int casesAnsweredEarly;
  private double work;
  private double items;

  public ProblemSolver(Problem problem, Input input, Solvers solvers, WorkLimit limit) {
    this.input = input;
    this.solvers = solvers;
    this.limit = limit;
    answers = problem.output().answers();
    shortcut =
        answers.size() == 1 && !problem.output().inTeams()
            ? answers.get(0).shortcut()
            : Optional.empty();
    writer = new CaseWriter(problem.output(), solvers, limit);
  }

  /**
   * Checks every case, and throws an error for the first one that has no answer or takes too much
   * work. After this check, {@link #write} cannot fail halfway through because of the input.
   */
  public void check() {
    Sink early = Sink.inMemory();
    for (int number = 1; number <= input.cases().size(); number++) {
      checkCase(number, early);
    }
    earlyOutput = early.contents();
  }

  private void checkCase(int number, Sink early) {
    Values values = input.cases().get(number - 1);
    try {
      if (!answerEarly(number, values, early)) {
        Query[] queries = queries(values);
        for (Query query : queries) {
          work += limit.charge(query, solvers);
          items += query.items();
        }
        writer.check(number, values, queries);
        if (number <= MAX_KEPT_CASES) {
          keptQueries.put(number, queries);
        }
      }
    } catch (Failure failure) {
      String line = values.line() > 0 ? "line " + values.line() + ", " : "";
      throw failure.at(line + "case " + number);
    }
  }

  /** Tries to answer a case with the shortcut, and returns whether that succeeded. */
  private boolean answerEarly(int number, Values values, Sink early) {
    if (shortcut.isEmpty()
        || casesAnsweredEarly < number - 1
        || early.position() > MAX_EARLY_BYTES) {
      return false;
    }
    long seat = shortcut.get().answer(values, solvers.josephus(), limit);
    if (seat == SeatShortcut.DECLINED) {
      return false;
    }
    writer.writeSeat(number, values, (int) seat, early);
    casesAnsweredEarly++;
    items++;
    return true;
  }

  private Query[] queries(Values values) {
    Query[] queries = new Query[answers.size()];
    for (int i = 0; i < queries.length; i++) {
      queries[i] = answers.get(i).query(values);
    }
    return queries;
  }

  /** Returns the estimated work of the input, once it has been checked. */
  public double work() {
    return work;
  }

  /** Returns about how many values the output has, once the input has been checked. */
  public double items() {
    return items;
  }

  /**
   * Writes the output. The listener is not called for cases that {@link #check} has already
   * answered.
   */
  public void write(Sink sink, OutputListener listener) {
    sink.text(earlyOutput);
    for (int number = casesAnsweredEarly + 1; number <= input.cases().size(); number++) {
      Values values = input.cases().get(number - 1);
      Query[] kept = keptQueries.remove(number);
      writer.write(number, values, kept != null ? kept : queries(values), sink, listener);
    }
  }

  public void write(Sink sink) {
    write(sink, OutputListener.NONE);
  }
}
