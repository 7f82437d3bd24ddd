package dev.countout.problems;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.core.Solvers;
import dev.countout.problems.form.Input;
import dev.countout.problems.form.Values;
import dev.countout.queries.Query;
import dev.countout.queries.WorkLimit;
import dev.countout.queries.io.InputFailure;
import dev.countout.queries.io.Sink;
import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Produces a problem's output for one input. */
public final class ProblemSolver {
  /**
   * {@link #check} computes the output of cheap cases at once, so that an input of 500,000 such
   * cases builds each query only once. It keeps up to this many bytes of that output in memory.
   */
  private static final int MAX_EARLY_BYTES = 8 << 20;

  /** A case is cheap if it takes at most this much work. */
  private static final double MAX_CHEAP_WORK = 1000;

  /**
   * The number of cases whose queries {@link #check} keeps for {@link #write}. The queries of later
   * cases are built again.
   */
  private static final int MAX_KEPT_CASES = 1000;

  private final Input input;
  private final List<AnswerCommand> answers;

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

    writer = new CaseWriter(problem.output(), solvers, limit);
  }

  /**
   * Checks every case, and throws an error for the first one that has no answer or takes too much
   * work. After this check, {@link #write} cannot fail halfway through because of the input.
   */
  public void check() {
    ByteArrayOutputStream memory = new ByteArrayOutputStream();
    Sink early = new Sink(memory, "memory");
    for (int number = 1; number <= input.cases().size(); number++) {
      checkCase(number, early);
    }
    early.flush();
    earlyOutput = memory.toString(UTF_8);
  }

  private void checkCase(int number, Sink early) {
    Values values = input.cases().get(number - 1);
    try {
      Query[] queries = queries(values);
      double caseWork = 0;
      boolean searches = false;
      for (Query query : queries) {
        caseWork += limit.charge(query, solvers);
        items += query.items();
        searches |= query.isSearch();
      }
      work += caseWork;
      if (caseWork <= MAX_CHEAP_WORK
          && !searches
          && casesAnsweredEarly == number - 1
          && early.position() <= MAX_EARLY_BYTES) {
        writer.write(number, values, queries, early, OutputListener.NONE);
        casesAnsweredEarly++;
      } else {
        writer.check(number, values, queries);
        if (number <= MAX_KEPT_CASES) {
          keptQueries.put(number, queries);
        }
      }
    } catch (InputFailure failure) {
      String line = values.line() > 0 ? "line " + values.line() + ", " : "";
      throw failure.at(line + "case " + number);
    }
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
