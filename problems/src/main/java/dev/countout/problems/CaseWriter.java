package dev.countout.problems;

import dev.countout.core.Solvers;
import dev.countout.problems.form.Expression;
import dev.countout.problems.form.Values;
import dev.countout.queries.Query;
import dev.countout.queries.io.Sink;
import dev.countout.queries.output.AnswerWriter;
import dev.countout.queries.output.Labels;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** Writes the output of one case after another, by filling in an {@link OutputTemplate}. */
final class CaseWriter {
  private final OutputTemplate output;

  private final Solvers solvers;
  private final DoubleConsumer meter;

  /** The result of each search so far, so that equal searches are made only once. */
  private final Map<Query, List<String>> searchResults = new HashMap<>();

  CaseWriter(OutputTemplate output, Solvers solvers, DoubleConsumer meter) {
    this.output = output;

    this.solvers = solvers;
    this.meter = meter;
  }

  /**
   * Runs the parts of {@link #write} that can fail, which are the arithmetic and the searches. It
   * prints nothing.
   */
  void check(int number, Values values, Query[] queries) {
    int answerIndex = 0;
    for (OutputTemplate.Part part : output.parts()) {
      if (part.number().isPresent()) {
        evaluate(part.number().get(), number, values);
      } else if (part.answer().isPresent()) {
        Query query = queries[answerIndex++];
        Labels labels = part.answer().get().labels(values);
        if (part.each().isPresent()) {
          filled(query, labels, part.each(), values);
        } else if (query.isSearch()) {
          search(query, labels);
        }
      }
    }
  }

  /** Writes a case. {@code queries} has the query of each answer in the template, in order. */
  void write(int number, Values values, Query[] queries, Sink sink, OutputListener listener) {
    sink.text(number > 1 ? output.between() : "");
    listener.caseBegins(number, sink.position());
    int answerIndex = 0;
    // Spaces are held back until something follows them, so that no line ends in a space.
    String heldSpaces = "";
    for (int i = 0; i < output.parts().size(); i++) {
      OutputTemplate.Part part = output.parts().get(i);
      if (!part.text().isEmpty()) {
        sink.text(part.text().charAt(0) == '\n' ? "" : heldSpaces).text(part.text());
        heldSpaces = "";
      }
      heldSpaces = heldSpaces.concat(part.spaces());
      if (part.number().isPresent()) {
        sink.text(heldSpaces).text(evaluate(part.number().get(), number, values).toString());
        heldSpaces = "";
      } else if (part.answer().isPresent()) {
        Query query = queries[answerIndex++];
        if (query.items() > 0 || output.inTeams()) {
          long start = sink.text(heldSpaces).position();
          heldSpaces = "";
          writeAnswer(query, part, values, sink);
          listener.answerWritten(query, start, sink.position());
        }
      }
    }
  }

  private static BigInteger evaluate(Expression expression, int caseNumber, Values values) {
    return expression.evaluate(
        field -> field == OutputTemplate.CASE ? caseNumber : values.get(field));
  }

  private void writeAnswer(Query query, OutputTemplate.Part part, Values values, Sink sink) {
    Labels labels = part.answer().orElseThrow().labels(values);
    if (query.isSearch() || output.inTeams() || part.each().isPresent()) {
      sink.text(String.join(output.separator(), filled(query, labels, part.each(), values)));
    } else {
      query.answer(solvers, meter, AnswerWriter.joinedBy(output.separator(), labels, sink));
    }
  }

  /** Returns the values of an answer, each in its template if there is one. */
  private List<String> filled(
      Query query, Labels labels, Optional<ValueTemplate> each, Values values) {
    List<String> bare = valuesOf(query, labels);
    return each.isEmpty()
        ? bare
        : IntStream.range(0, bare.size())
            .mapToObj(i -> each.get().fill(bare.get(i), i + 1, values))
            .toList();
  }

  /** Returns the values of an answer, in the order in which they are printed. */
  List<String> valuesOf(Query query, Labels labels) {
    if (query.isSearch()) {
      return search(query, labels);
    }
    return output.inTeams() ? Special.asTeams(solve(query, labels)) : solve(query, labels);
  }

  private List<String> search(Query query, Labels labels) {
    return searchResults.computeIfAbsent(query, asked -> solve(asked, labels));
  }

  private List<String> solve(Query query, Labels labels) {
    return Sink.capture(
            text -> query.answer(solvers, meter, AnswerWriter.joinedBy("\n", labels, text)))
        .lines()
        .toList();
  }
}
