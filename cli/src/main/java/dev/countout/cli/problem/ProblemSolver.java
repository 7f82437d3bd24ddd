package dev.countout.cli.problem;

import dev.countout.cli.output.AnswerWriter;
import java.math.BigInteger;
import dev.countout.cli.form.Expression;
import dev.countout.cli.shell.Failure;
import java.util.HashMap;
import dev.countout.cli.form.Input;
import dev.countout.cli.output.Labels;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import dev.countout.cli.query.Query;
import dev.countout.cli.shell.Sink;
import dev.countout.core.Solvers;
import dev.countout.cli.query.Turns;
import dev.countout.cli.form.Values;
import dev.countout.cli.query.WorkLimit;
/** Produces a problem's output for an input. */
public final class ProblemSolver {
  /** Is told where each part of the output stands. Positions are in bytes from the start. */
  public interface Listener {
    default void caseBegins(int number, long position) {}

    /** Is told of an answer that lists the seats which leave at these turns. */
    default void seatsWritten(Turns turns, long start, long end) {}
  }

  private final OutputTemplate output;
  private final Solvers solvers;
  private final WorkLimit limit;

  /** The printed result of each search so far, so that equal searches are made only once. */
  private final Map<Query, String> searchResults = new HashMap<>();

  private double work;
  private double items;

  public ProblemSolver(Problem problem, Solvers solvers, WorkLimit limit) {
    output = problem.output();
    this.solvers = solvers;
    this.limit = limit;
  }

  /**
   * Throws an error that names the first case which has no answer or takes too much work. After
   * this, {@link #write} cannot fail halfway through its output.
   */
  public void check(Input input) {
    for (int number = 1; number <= input.cases().size(); number++) {
      Values values = input.cases().get(number - 1);
      try {
        checkCase(number, values);
      } catch (Failure failure) {
        String line = values.line() > 0 ? "line " + values.line() + ", " : "";
        throw failure.at(line + "case " + number);
      }
    }
  }

  private void checkCase(int number, Values values) {
    for (OutputTemplate.Part part : output.parts()) {
      if (part.number().isPresent()) {
        evaluate(part.number().get(), number, values);
      }
      if (part.answer().isPresent()) {
        Query query = part.answer().get().query(values);
        work += limit.charge(query, solvers);
        items += query.items();
        if (query.isSearch()) {
          search(query, part.answer().get().labels(values));
        }
      }
    }
  }

  /** Returns the estimated work of the cases that have been checked. */
  public double work() {
    return work;
  }

  /** Returns about how many values the cases that have been checked will print. */
  public double items() {
    return items;
  }

  public void write(Input input, Sink sink) {
    write(input, sink, new Listener() {});
  }

  public void write(Input input, Sink sink, Listener listener) {
    for (int number = 1; number <= input.cases().size(); number++) {
      sink.text(number > 1 ? output.between() : "");
      listener.caseBegins(number, sink.position());
      writeCase(number, input.cases().get(number - 1), sink, listener);
    }
  }

  private void writeCase(int number, Values values, Sink sink, Listener listener) {
    // Spaces are held back until something follows them, so that no line ends in a space.
    String heldSpaces = "";
    for (OutputTemplate.Part part : output.parts()) {
      if (!part.text().isEmpty()) {
        sink.text(part.text().charAt(0) == '\n' ? "" : heldSpaces).text(part.text());
        heldSpaces = "";
      }
      heldSpaces = heldSpaces.concat(part.spaces());
      if (part.number().isPresent()) {
        sink.text(heldSpaces).text(evaluate(part.number().get(), number, values).toString());
        heldSpaces = "";
      } else if (part.answer().isPresent()) {
        Query query = part.answer().get().query(values);
        if (query.items() > 0 || output.inTeams()) {
          sink.text(heldSpaces);
          heldSpaces = "";
          writeAnswer(query, part.answer().get().labels(values), sink, listener);
        }
      }
    }
  }

  private static BigInteger evaluate(Expression expression, int caseNumber, Values values) {
    return expression.evaluate(field -> field == OutputTemplate.CASE ? caseNumber : values.get(field));
  }

  private void writeAnswer(Query query, Labels labels, Sink sink, Listener listener) {
    if (query.isSearch()) {
      sink.text(search(query, labels));
    } else if (output.inTeams()) {
      List<String> picked = answerAsText(query, "\n", labels).lines().toList();
      sink.text(String.join(output.separator(), Special.asTeams(picked)));
    } else {
      long start = sink.position();
      query.answer(solvers, limit, AnswerWriter.joinedBy(output.separator(), labels, sink));
      Optional<Turns> turns = query.turnsPrinted();
      if (turns.isPresent()) {
        listener.seatsWritten(turns.get(), start, sink.position());
      }
    }
  }

  private String search(Query query, Labels labels) {
    return searchResults.computeIfAbsent(query, same -> answerAsText(query, output.separator(), labels));
  }

  private String answerAsText(Query query, String separator, Labels labels) {
    return Sink.capture(out -> query.answer(solvers, limit, AnswerWriter.joinedBy(separator, labels, out)));
  }
}
