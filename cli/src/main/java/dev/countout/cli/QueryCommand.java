package dev.countout.cli;

import dev.countout.cli.input.Query;
import dev.countout.cli.input.QueryList;
import dev.countout.cli.input.QueryReader;
import dev.countout.cli.output.Labels;
import dev.countout.cli.output.Layout;
import dev.countout.cli.output.ListWriter;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Source;
import dev.countout.core.JosephusSolver;
import java.math.BigInteger;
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
    QueryList queries = read(run, solver);
    run.begin(0, queries.size());
    BigInteger shift = BigInteger.valueOf(1L - run.options.firstSeat());
    ListWriter answers = run.answer(Layout.LINES, Labels.NUMBERS).list("answers", Labels.NUMBERS);
    for (int i = 0; i < queries.size(); i++) {
      Query query = queries.get(i);
      BigInteger answer = query.answer(solver);
      answers.add(query.asksTurn() ? answer : answer.subtract(shift));
    }
    answers.close();
  }

  private QueryList read(Run run, JosephusSolver solver) {
    Source source = run.source(operands, "queries such as \"survivor 7 3\"");
    run.shell.heap().expectText(source, QueryList.BYTES_PER_INPUT_BYTE);
    if (run.options.implementation == Implementation.NAIVE) {
      run.shell.heap().addPerSeat(Implementation.NAIVE.bytesPerSeat);
    }
    QueryReader reader = new QueryReader(source, run.options.firstSeat());
    QueryList queries = new QueryList();
    do {
      Query query = reader.next();
      try {
        if (queries.size() == run.limit.lines()) {
          throw Failure.refusal("found over " + queries.size() + " queries; --no-limit lifts that");
        }
        run.admit(query.size());
        run.limit.accept(query.work(solver));
      } catch (Failure pastLimit) {
        throw Failure.refusal(reader.place() + ": " + pastLimit.getMessage());
      }
      queries.add(query);
    } while (reader.hasNext());
    return queries;
  }
}
