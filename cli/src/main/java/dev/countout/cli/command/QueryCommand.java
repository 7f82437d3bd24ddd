package dev.countout.cli.command;

final class QueryCommand extends Command {
  QueryCommand(Options options) {
    super(options);
  }

  @Override
  Help help() {
    return new Help(
        "Answer many Josephus questions, one to a line.",
        "query [FILE] [OPTION...]",
        """
        survivor N K     who leaves last
        at N K TURN      who leaves at TURN
        when N K SEAT    the turn at which SEAT leaves""",
        "query examples/queries.txt");
  }

  @Override
  double bytesPerWord() {
    return QueryFile.BYTES_PER_WORD;
  }

  @Override
  void answer(Operands operands, Answerer answerer) {
    options.checkForNoGame("query");
    QueryFile file = new QueryFile(options.numbering(), answerer);
    file.read(operands.source("queries such as \"survivor 7 3\""), options.mostLines());
    file.answer(options.threads());
  }
}
