package dev.countout.cli.command;

import dev.countout.cli.shell.Help;
import dev.countout.core.Balloons;
import dev.countout.core.Deck;
import dev.countout.core.Josephus;
import dev.countout.core.Permutation;
import dev.countout.fast.FastSolvers;
import dev.countout.queries.BalloonQuery;
import dev.countout.queries.JosephusQuery;
import dev.countout.queries.Query;
import dev.countout.queries.QueryOptions;
import dev.countout.queries.UnshuffleQuery;
import dev.countout.queries.View;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Source;
import dev.countout.queries.io.Visible;
import dev.countout.queries.output.Labels;
import dev.countout.queries.output.Layout;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import dev.countout.queries.text.Suggestions;
import dev.countout.queries.text.TextNumbers;
import dev.countout.queries.text.Token;
import dev.countout.queries.text.Tokenizer;
import java.io.File;
import java.util.List;
import java.util.Optional;

/**
 * The command that runs when no command is named. It detects whether the input is a Josephus game
 * (BOJ 1158), balloons (BOJ 2346) or a shuffled deck (BOJ 21315).
 */
final class BareCommand implements AnsweringCommand {
  private final Commands commands;

  BareCommand(Commands commands) {
    this.commands = commands;
  }

  @Override
  public List<Option> options() {
    return CommonOptions.ALL;
  }

  @Override
  public Help help() {
    return new Help(
        Help.Group.HIDDEN,
        "Exact answers to counting-out games and card shuffles.",
        "josephus 7 3 --explain\nsolve cses-2163 < input.txt\njudge cses-2163 mine.cpp\n--impl fast < input.txt",
        "COMMAND [ARGUMENT...]\n[OPTION...] [FILE]",
        """
        Each command has its own --help. With no command, Countout reads FILE or
        standard input, and recognises a Josephus game, balloons or a shuffled deck.

        Exit codes: 0 answered; 1 no answer exists; 2 bad input or a limit exceeded;
        3 a write error, too little memory or an internal error.""");
  }

  @Override
  public void answer(Arguments arguments, InputFiles input, Answerer answerer) {
    checkOperands(arguments.operands());
    Labels labels = QueryOptions.numbering(arguments);
    Tokenizer text =
        TextNumbers.openGame(
            input.open(arguments.operands(), "N and K, or N and then N notes or cards"));
    Token first = text.next();
    Token second = text.next();
    boolean singleBalloon = first.longOrNone() == 1 && second.line() > first.line();
    if (!text.hasMore() && !singleBalloon) {
      Josephus game = Josephus.of(first.asCount("N"), second.asStep());
      answerer.answer(JosephusQuery.wholeOrder(game), Layout.ANGLED, labels);
    } else {
      text.unread(first, second);
      answerer.answer(deckOrBalloons(readList(text), arguments, input), Layout.SPACED, labels);
    }
  }

  /** Throws an error unless the operands are one file, or nothing. */
  private void checkOperands(List<String> operands) {
    String first = operands.isEmpty() ? Source.STANDARD : operands.get(0);
    if (operands.size() > 1 && operands.stream().anyMatch(commands::has)) {
      throw new BadInput(Visible.quoted(first) + " must come after the command");
    }
    if (Token.isNumber(first)) {
      String hint = new File(first).isFile() ? "; for the file, write ./" + first : "";
      throw new BadInput(
          "put a command before the numbers: josephus, balloons, unshuffle, shuffle or find-step"
              + hint);
    }
    boolean looksLikeFile =
        first.equals(Source.STANDARD) || first.contains(".") || first.contains("/");
    if (!looksLikeFile && !new File(first).exists()) {
      throw new BadInput(
          (Visible.quoted(first) + " is not a command or a file; did you mean ")
              + (Suggestions.nearest(first, commands.available()).get(0)
                  + "? --help lists the commands"));
    }
  }

  private static Balloons readList(Tokenizer text) {
    try {
      return BalloonQuery.readBalloons(text);
    } catch (BadInput notAList) {
      throw new BadInput(notAList.getMessage() + "; for another problem's input, use solve ID");
    }
  }

  /** Reads a list as a deck if two shuffles can give it, and as balloons otherwise. */
  private static Query deckOrBalloons(Balloons list, Arguments arguments, InputFiles input) {
    Optional<Deck> deck = asDeck(list);
    if (deck.isPresent() && FastSolvers.create().shuffles().unshuffle(deck.get()).isPresent()) {
      CommonOptions.rejectZeroBasedCards(arguments);
      input.shell().note("read as a shuffled deck; to read it as notes, use the balloons command");
      return new UnshuffleQuery(deck.get());
    }
    if (deck.isPresent()) {
      input.shell().note("read as balloons, since no two shuffles give this deck; see unshuffle");
    }
    return new BalloonQuery(list, new View.Whole());
  }

  private static Optional<Deck> asDeck(Balloons list) {
    Permutation.Builder cards = Permutation.builder(list.size());
    for (int position = 1; position <= list.size(); position++) {
      if (!cards.offer(list.note(position))) {
        return Optional.empty();
      }
    }
    return list.size() < Deck.MIN_SIZE ? Optional.empty() : Optional.of(Deck.of(cards.build()));
  }
}
