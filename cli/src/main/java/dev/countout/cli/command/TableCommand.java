package dev.countout.cli.command;

import dev.countout.cli.shell.Help;
import dev.countout.cli.shell.ShellOptions;
import dev.countout.queries.QueryOptions;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.output.Format;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import dev.countout.queries.text.Range;
import dev.countout.queries.text.Token;
import java.util.ArrayList;
import java.util.List;

/** Prints a table with a row for each N and K. */
final class TableCommand implements AnsweringCommand {
  @Override
  public List<Option> options() {
    List<Option> own = new ArrayList<>(QueryOptions.RULES);
    own.addAll(
        List.of(QueryOptions.SURVIVOR, QueryOptions.AT, QueryOptions.WHEN, QueryOptions.PERIOD));
    return CommonOptions.after(
        own,
        CommonOptions.EXPLAIN,
        CommonOptions.HTML,
        ShellOptions.ENCODING,
        CommonOptions.THREADS);
  }

  @Override
  public Help help() {
    return new Help(
        Help.Group.ANSWER,
        "Print the survivor, or another result, for each N and K in a range.",
        "table 1..100 2..5\ntable 1..1e6 3 --format plain\ntable 5..9 --steps primes --when 1",
        "table N1..N2 [K1..K2] [OPTION...]",
        "A range may also be a single number. With --steps, leave out K.");
  }

  @Override
  public void answer(Arguments arguments, InputFiles input, Answerer answerer) {
    CommonOptions.rejectExplanation(arguments, "table");
    List<String> operands = arguments.operands();
    boolean hasSteps = arguments.has(QueryOptions.STEPS);
    if (operands.size() != (hasSteps ? 1 : 2)) {
      throw new BadInput(
          hasSteps
              ? "table takes only a range of N, since --steps takes the place of K"
              : "table takes a range of N and a range of K, as in table 1..100 2..5");
    }
    Range sizes = Range.parse("argument 1", "N", operands.get(0));
    Range steps = Range.parse("argument 2", "K", hasSteps ? "1" : operands.get(1));
    Token.ofValue("argument 2", steps.last()).asStep();
    new GameTable(new CommandLineValues(arguments, input), sizes, steps, answerer)
        .print(CommonOptions.format(arguments, Format.JUDGE));
  }
}
