package dev.countout.cli.command;

import dev.countout.cli.catalogue.Boj2346;
import dev.countout.cli.form.FormReader;
import dev.countout.cli.output.BalloonQuery;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Layout;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.UnshuffleQuery;
import dev.countout.cli.output.View;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Source;
import dev.countout.cli.shell.Visible;
import dev.countout.cli.text.Token;
import dev.countout.cli.text.Tokenizer;
import dev.countout.core.Balloons;
import dev.countout.core.Deck;
import dev.countout.core.Josephus;
import dev.countout.core.Permutation;
import dev.countout.fast.FastSolvers;
import java.io.File;
import java.util.Optional;

/** What runs when no command is named. It tells three judges' inputs apart by their shape. */
final class BareCommand extends Command {
  BareCommand(Options options) {
    super(options);
  }

  @Override
  Help help() {
    return new Help(
        "Exact answers to counting-out games and card shuffles.",
        "[OPTION...] [FILE | COMMAND ...]",
        """
        With no command, reads a judge's input and tells the problem by its shape.
        Input comes from FILE, or else from standard input.

        Exit codes: 0 answered, 1 no answer exists, 2 bad input or past a limit,
        3 a write error, too little memory or an internal error.""",
        "--impl fast < input.txt\njosephus 7 3 --explain\njosephus 1e18 1e6 --survivor");
  }

  /** Returns whether an operand is surely a file, and so neither a command nor a number. */
  static boolean isFile(String operand) {
    return operand.equals(Source.STANDARD) || operand.contains(".") || operand.contains("/");
  }

  @Override
  void answer(Operands operands, Answerer answerer) {
    refuseAllButAFile();
    Tokenizer text = operands.gameText("a judge's input");
    Token first = text.next();
    Token second = text.next();
    boolean singleBalloon = first.longOrNone() == 1 && second.line() > first.line();
    if (!text.hasMore() && !singleBalloon) {
      Josephus game = Josephus.of(first.asCount("N"), second.asStep());
      answerer.answer(JosephusQuery.order(game), Layout.ANGLED, options.numbering());
    } else {
      text.unread(first, second);
      Balloons list = readList(text);
      answerer.answer(deckOrBalloons(list, operands), Layout.SPACED, options.numbering());
    }
  }

  private static Balloons readList(Tokenizer text) {
    try {
      return FormReader.readOne(new Boj2346().form(), text).balloons();
    } catch (Failure noList) {
      throw Failure.refusal(noList.getMessage() + "; for another problem's input, use solve ID");
    }
  }

  private void refuseAllButAFile() {
    String first = words.isEmpty() ? Source.STANDARD : words.get(0);
    if (Token.isNumber(first)) {
      String hint = new File(first).isFile() ? "; for the file, write ./" + first : "";
      throw Failure.refusal(
          "numbers go after a command: josephus, balloons, unshuffle, shuffle or find-step" + hint);
    }
    if (!isFile(first) && !new File(first).exists()) {
      throw Failure.refusal(
          Visible.quoted(first)
              + " is no file, and no command that answers a game: "
              + Visible.anyOf(NAMES)
              + ". See --help");
    }
  }

  /** Takes a list for a deck if two shuffles can give it, and for notes otherwise. */
  private Query deckOrBalloons(Balloons list, Operands operands) {
    Optional<Deck> deck = asDeck(list);
    if (deck.isPresent() && FastSolvers.create().shuffles().unshuffle(deck.get()).isPresent()) {
      options.checkForCards();
      operands.note("read as a shuffled deck; to read it as notes, use the balloons command");
      return new UnshuffleQuery(deck.get());
    }
    if (deck.isPresent()) {
      operands.note("read as balloons, since no two shuffles give this deck; see unshuffle");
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
