package dev.countout.cli.command;

import dev.countout.cli.shell.Help;
import dev.countout.queries.QueryOptions;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import java.util.List;

/** Answers a file of Josephus queries. */
final class QueryCommand implements AnsweringCommand {
  @Override
  public List<Option> options() {
    return CommonOptions.after(List.of(), CommonOptions.EXPLAIN, CommonOptions.HTML);
  }

  @Override
  public Help help() {
    return new Help(
        Help.Group.ANSWER,
        "Answer many Josephus questions, one on each line.",
        "query examples/queries.txt",
        "query [FILE] [OPTION...]",
        """
        Each line is one of these:
          survivor N K     who leaves last
          at N K TURN      who leaves at TURN
          when N K SEAT    the turn at which SEAT leaves""");
  }

  @Override
  public void answer(Arguments arguments, InputFiles input, Answerer answerer) {
    CommonOptions.rejectExplanation(arguments, "query");
    QueryFile file = new QueryFile(QueryOptions.numbering(arguments), answerer);
    file.read(
        input.open(arguments.operands(), "queries such as \"survivor 7 3\""),
        CommonOptions.maxLines(arguments));
    file.answer(CommonOptions.threads(arguments));
  }
}
