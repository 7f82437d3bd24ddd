package dev.countout.cli;

import dev.countout.cli.input.JudgeInput;
import dev.countout.cli.input.Token;
import dev.countout.cli.output.Labels;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Source;
import dev.countout.cli.shell.Visible;
import dev.countout.core.Deck;
import dev.countout.core.ShufflePair;
import java.io.File;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "countout",
    header = "Exact answers to counting-out games and card shuffles.",
    customSynopsis = {"java -jar cli.jar [OPTION...] [FILE | COMMAND ...]"},
    description = {
      "",
      "With no command, reads a judge's input and tells the problem by its shape.",
      "Input comes from FILE, or else from standard input.",
      ""
    },
    sortOptions = false,
    commandListHeading = "%nCommands (each has its own --help):%n",
    footerHeading = "%nExamples:%n",
    footer = {
      "  java -jar cli.jar --impl fast < input.txt",
      "  java -jar cli.jar josephus 7 3 --explain",
      "  java -jar cli.jar josephus 1e18 1e6 --survivor",
      "",
      "Exit codes: 0 answered, 1 no answer exists, 2 bad input or past a limit,",
      "3 a write error, too little memory or an internal error."
    },
    subcommands = {
      JosephusCommand.class,
      BalloonsCommand.class,
      UnshuffleCommand.class,
      ShuffleCommand.class,
      QueryCommand.class,
      FindStepCommand.class
    })
final class BareCommand extends Question {
  private static final String COMMANDS =
      "josephus, balloons, unshuffle, shuffle, query or find-step";

  @Mixin final Options options = new Options();

  /** Returns whether an operand is surely a file, and so neither a command nor a number. */
  static boolean isFile(String operand) {
    return operand.equals(Source.STANDARD) || operand.contains(".") || operand.contains("/");
  }

  @Override
  void answer(Run run) {
    refuseAllButAFile();
    JudgeInput input = JudgeInput.read(run.numbers(operands, "a judge's input"), run.shell.heap());
    Labels labels = new Labels(run.options.firstSeat(), List.of());
    if (input instanceof JudgeInput.Pair pair) {
      Answers.josephus(run, pair.game(), labels, new View.Whole());
    } else if (input instanceof JudgeInput.Counted counted && !answerAsDeck(run, counted.deck())) {
      Answers.balloons(run, counted.balloons(), labels, new View.Whole());
    }
  }

  private void refuseAllButAFile() {
    String first = operands.isEmpty() ? Source.STANDARD : operands.get(0);
    if (Token.isNumber(first)) {
      String hint = new File(first).isFile() ? "; for the file, write ./" + first : "";
      throw Failure.refusal("numbers go after a command: " + COMMANDS + hint);
    }
    if (!isFile(first) && !new File(first).exists()) {
      throw Failure.refusal(Visible.quoted(first) + " is no file, and no command: " + COMMANDS);
    }
    if (operands.size() > 1) {
      throw Failure.refusal("expected one file, but got " + operands.size() + " arguments");
    }
  }

  /** Answers a deck that two shuffles can give, and returns whether it was one. */
  private static boolean answerAsDeck(Run run, Optional<Deck> deck) {
    if (deck.isEmpty()) {
      return false;
    }
    Optional<ShufflePair> pair = Answers.findPair(run, deck.get());
    if (pair.isEmpty()) {
      run.shell.note("read as balloons, since no two shuffles give this deck; see unshuffle");
      return false;
    }
    run.options.checkForCards();
    run.shell.note("read as a shuffled deck; to read it as notes, use the balloons command");
    Answers.pair(run, deck.get(), pair.get());
    return true;
  }
}
