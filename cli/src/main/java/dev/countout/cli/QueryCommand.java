package dev.countout.cli;

import dev.countout.cli.input.Query;
import dev.countout.cli.input.QueryReader;
import dev.countout.cli.output.Labels;
import dev.countout.cli.output.Layout;
import dev.countout.cli.output.ListWriter;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Source;
import dev.countout.core.Josephus;
import dev.countout.core.JosephusSolver;
import dev.countout.core.Order;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "query",
    header = "Answer many Josephus questions, one to a line.",
    customSynopsis = "java -jar cli.jar query [FILE] [OPTION...]",
    description = {
      "",
      "  survivor N K     who leaves last",
      "  at N K TURN      who leaves at TURN",
      "  when N K SEAT    the turn at which SEAT leaves",
      ""
    },
    sortOptions = false,
    footerHeading = "%nExample:%n",
    footer = "  echo survivor 1e18 2 | java -jar cli.jar query")
final class QueryCommand extends Question {
  @Override
  void answer(Run run) {
    run.options.checkForNoGame("query");
    JosephusSolver solver = run.solvers.josephus();
    List<Query> queries = read(run, solver);
    run.shell.progress().begin("answering", queries.size());
    int shift = run.options.firstSeat() - 1;
    ListWriter answers = run.answer(Layout.LINES, Labels.NUMBERS).list("answers", Labels.NUMBERS);
    for (Query query : queries) {
      answer(query, solver, shift, answers);
    }
    answers.close();
  }

  private static void answer(Query query, JosephusSolver solver, int shift, ListWriter answers) {
    if (query instanceof Query.Small q) {
      answers.add(
          q.asksTurn()
              ? solver.turnOf(q.size(), q.step(), q.given())
              : solver.seatAt(q.size(), q.step(), q.given()) + shift);
    } else if (query instanceof Query.Large q) {
      Order order = solver.order(Josephus.of(q.size(), q.step()));
      answers.add(
          q.asksTurn()
              ? order.turnOf(q.given())
              : order.seatAt(q.given()).add(BigInteger.valueOf(shift)));
    }
  }

  private static double work(Query query, JosephusSolver solver, Run run) {
    if (query instanceof Query.Small q) {
      run.admit((double) q.size());
      return solver.workAt(q.size(), q.step(), q.asksTurn() ? q.size() : q.given());
    }
    Query.Large q = (Query.Large) query;
    run.admit(q.size().doubleValue());
    Order order = solver.order(Josephus.of(q.size(), q.step()));
    return q.asksTurn() ? order.workOfTurn() : order.workBetween(q.given(), q.given());
  }

  private List<Query> read(Run run, JosephusSolver solver) {
    Source source = run.source(operands, "queries such as \"survivor 7 3\"");
    run.shell.heap().expectText(source, Query.BYTES_PER_INPUT_BYTE);
    run.shell.heap().addPerSeat(run.options.implementation.bytesPerSeat);
    QueryReader reader = new QueryReader(source, run.options.firstSeat());
    List<Query> queries = new ArrayList<>();
    do {
      queries.add(readOne(reader, queries.size(), solver, run));
    } while (reader.hasNext());
    return queries;
  }

  /** Apart from the loop, so that the JIT compiles it long before it would get round to that. */
  private static Query readOne(QueryReader reader, int count, JosephusSolver solver, Run run) {
    Query query = reader.next();
    try {
      if (count == run.limit.lines()) {
        throw Failure.refusal("found over " + count + " queries; --no-limit lifts that limit");
      }
      run.limit.accept(work(query, solver, run));
      return query;
    } catch (Failure pastLimit) {
      throw Failure.refusal(reader.place() + ": " + pastLimit.getMessage());
    }
  }
}
