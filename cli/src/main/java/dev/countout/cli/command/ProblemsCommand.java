package dev.countout.cli.command;

import dev.countout.cli.catalogue.Catalogue;
import dev.countout.cli.catalogue.Entry;
import dev.countout.cli.catalogue.Statement;
import dev.countout.cli.form.Description;
import dev.countout.cli.shell.Visible;
import dev.countout.cli.text.Token;
import java.util.Locale;

final class ProblemsCommand extends Command {
  ProblemsCommand(Options options) {
    super(options);
  }

  @Override
  Help help() {
    return new Help(
        "List the judges' problems, or describe one.",
        "problems [ID]",
        "",
        "problems\nproblems uva-1394");
  }

  @Override
  void answer(Operands operands, Answerer answerer) {
    options.checkForNoGame("problems");
    if (words.isEmpty()) {
      for (String id : Catalogue.ids()) {
        answerer
            .sink()
            .text(
                String.format(Locale.ROOT, "%-17s %s", id, Catalogue.find(id).statement().title())
                    + "\n");
      }
      return;
    }
    Entry entry = SolveCommand.takeProblem(words);
    if (!words.isEmpty()) {
      throw Token.ofWord("argument 2", words.get(0)).unexpected("nothing more after the id");
    }
    answerer.sink().text(describe(entry));
  }

  private static String describe(Entry entry) {
    Statement statement = entry.statement();
    String known =
        statement.seconds() == Statement.UNKNOWN ? ", since the judge's is not known" : "";
    return String.join(
        "\n",
        entry.id() + ": " + statement.title(),
        statement.summary(),
        "",
        "Input:    " + Description.layout(entry.form()),
        "Limits:   " + Description.limits(entry.form()),
        "Time:     " + Visible.seconds(statement.timeLimit()) + known,
        "Compared: " + (statement.exact() ? "line by line" : "with any white space between tokens"),
        "",
        "Sample input:",
        statement.sample().indent(2),
        "Sample output:",
        statement.sampleOutput().indent(2));
  }
}
