package dev.countout.cli.problem;

import dev.countout.cli.form.Expression;
import dev.countout.cli.form.Field;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.AnswerWriter;
import dev.countout.cli.output.Labels;
import dev.countout.cli.query.Query;
import dev.countout.cli.shell.Sink;
import dev.countout.core.Solvers;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;

/** Writes the output of one case after another, by filling in an {@link OutputTemplate}. */
final class CaseWriter {
  private final OutputTemplate output;
  private final Solvers solvers;
  private final DoubleConsumer meter;

  /** The printed result of each search so far, so that equal searches are made only once. */
  private final Map<Query, String> searchResults = new HashMap<>();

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
        if (query.isSearch()) {
          search(query, part.answer().get().labels(values));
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
          writeAnswer(query, part.answer().get().labels(values), sink);
          listener.answerWritten(query, start, sink.position());
        }
      }
    }
  }

  /** Writes a case whose only answer is one seat number, which is already known. */
  void writeSeat(int number, Values values, int seat, Sink sink) {
    sink.text(number > 1 ? output.between() : "");
    for (int i = 0; i < output.parts().size(); i++) {
      OutputTemplate.Part part = output.parts().get(i);
      sink.text(part.text()).text(part.spaces());
      if (part.number().isPresent()) {
        sink.text(evaluate(part.number().get(), number, values).toString());
      } else if (part.answer().isPresent()) {
        sink.number(seat);
      }
    }
  }

  private static BigInteger evaluate(Expression expression, int caseNumber, Values values) {
    return expression.evaluate(new NumberedCase(caseNumber, values));
  }

  /** The values that an output may use: the fields of a case, and the number of that case. */
  private record NumberedCase(int number, Values values) implements Expression.Scope {
    @Override
    public long get(Field field) {
      return field == OutputTemplate.CASE ? number : values.get(field);
    }
  }

  private void writeAnswer(Query query, Labels labels, Sink sink) {
    if (query.isSearch()) {
      sink.text(search(query, labels));
    } else if (output.inTeams()) {
      List<String> picked = answerAsText(query, "\n", labels).lines().toList();
      sink.text(String.join(output.separator(), Special.asTeams(picked)));
    } else {
      query.answer(solvers, meter, AnswerWriter.joinedBy(output.separator(), labels, sink));
    }
  }

  private String search(Query query, Labels labels) {
    if (!searchResults.containsKey(query)) {
      searchResults.put(query, answerAsText(query, output.separator(), labels));
    }
    return searchResults.get(query);
  }

  private String answerAsText(Query query, String separator, Labels labels) {
    Sink text = Sink.inMemory();
    query.answer(solvers, meter, AnswerWriter.joinedBy(separator, labels, text));
    return text.contents();
  }
}
