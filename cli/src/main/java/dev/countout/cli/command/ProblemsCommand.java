package dev.countout.cli.command;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.countout.cli.shell.Help;
import dev.countout.cli.shell.ShellOptions;
import dev.countout.problems.Catalogue;
import dev.countout.problems.Channels;
import dev.countout.problems.Problem;
import dev.countout.problems.Statement;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Table;
import dev.countout.queries.io.Visible;
import dev.countout.queries.output.Format;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import java.util.ArrayList;
import java.util.List;

/** Lists the catalogue, or describes one problem. */
final class ProblemsCommand implements AnsweringCommand {
  private static final Option DEFINITION =
      Option.flag("--definition", "Print the problem's file, ready to copy and edit.");

  @Override
  public List<Option> options() {
    return List.of(DEFINITION, CommonOptions.FORMAT, CommonOptions.OUTPUT, ShellOptions.ENCODING);
  }

  @Override
  public Help help() {
    return new Help(
        Help.Group.ANSWER,
        "List the known problems, or describe one.",
        "problems\nproblems uva-1394\nproblems uva-1394 --definition > mine.problem\nproblems mine.problem",
        "problems [PROBLEM] [OPTION...]",
        "PROBLEM is an id or a .problem file. A file is checked, and so is its sample.");
  }

  @Override
  public void answer(Arguments arguments, InputFiles files, Answerer answerer) {
    CommonOptions.rejectExplanation(arguments, "problems");
    boolean json = CommonOptions.format(arguments, Format.JUDGE) == Format.JSON;
    if (json && arguments.has(DEFINITION)) {
      throw new BadInput(
          "--definition prints a problem file, so it cannot be used with --format json");
    }
    if (arguments.operands().isEmpty() && !arguments.has(DEFINITION)) {
      answerer.sink().text(json ? asJson(Catalogue.all()) : list(Catalogue.all()));
      return;
    }
    ProblemOperand operand = ProblemOperand.read(arguments.operands(), files.shell()).requireLast();
    Problem problem = operand.problem();
    if (json) {
      answerer.sink().text(asJson(List.of(problem)));
    } else {
      answerer
          .sink()
          .text(
              arguments.has(DEFINITION)
                  ? problem.definition()
                  : describe(problem, operand.timeLimit()));
    }
  }

  private static String asJson(List<Problem> problems) {
    JsonArray entries = new JsonArray();
    for (Problem problem : problems) {
      JsonObject entry = new JsonObject();
      entry.addProperty("id", problem.id());
      entry.addProperty("title", problem.statement().title());
      entries.add(entry);
    }
    return Visible.of("{\"problems\":" + entries + "}") + "\n";
  }

  private static String list(List<Problem> problems) {
    Table table = new Table();
    for (Problem problem : problems) {
      table.add(problem.id(), problem.statement().title() + otherIds(problem.statement()));
    }
    return table.text();
  }

  private static String otherIds(Statement statement) {
    return statement.otherIds().isEmpty()
        ? ""
        : " (also " + String.join(", ", statement.otherIds()) + ")";
  }

  private static String describe(Problem problem, double timeLimit) {
    Statement statement = problem.statement();
    List<String> lines = new ArrayList<>();
    lines.add(problem.id() + ": " + statement.title() + otherIds(statement));
    if (!statement.summary().isEmpty()) {
      lines.add(statement.summary());
    }
    lines.add("");
    Table facts = new Table();
    facts.add("Input:", statement.layout());
    facts.add("Limits:", statement.limits());
    facts.add(
        "Time:",
        Visible.seconds(timeLimit)
            + (timeLimit == statement.timeLimit()
                ? ""
                : ", or "
                    + Visible.seconds(statement.timeLimit())
                    + " if you name it "
                    + problem.id())
            + (statement.extraTime() ? "" : ", with no extra time for any language")
            + (statement.seconds().isPresent()
                ? ""
                : ", the default, since the real limit is not known"));
    Channels channels = problem.channels();
    if (!channels.readsStandardInput()) {
      facts.add("Input from:", channels.inputFile().orElse("the program's arguments"));
    }
    channels.outputFile().ifPresent(name -> facts.add("Output to:", name));
    facts.add(
        "Compared:",
        problem.form().allowsExtraText()
            ? "by the last values, with any text around them"
            : statement.exact() ? "line by line" : "with any whitespace between tokens");
    lines.addAll(facts.lines());
    statement
        .samples()
        .forEach(
            sample -> {
              addSection("Sample input:", sample.input(), lines);
              addSection("Sample output:", sample.output(), lines);
            });
    return lines.stream().map(Visible::of).collect(joining("\n", "", "\n"));
  }

  private static void addSection(String heading, String text, List<String> lines) {
    lines.addAll(List.of("", heading));
    text.lines().forEach(line -> lines.add(("  " + line).stripTrailing()));
  }
}
