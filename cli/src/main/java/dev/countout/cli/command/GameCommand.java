package dev.countout.cli.command;

import dev.countout.cli.shell.Help;
import dev.countout.cli.shell.ShellOptions;
import dev.countout.queries.Query;
import dev.countout.queries.QueryOptions;
import dev.countout.queries.QueryType;
import dev.countout.queries.QueryValues;
import dev.countout.queries.output.Layout;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import java.util.ArrayList;
import java.util.List;

/**
 * A command that asks one query: {@code josephus}, {@code balloons}, {@code unshuffle}, {@code
 * shuffle} or {@code find-step}.
 */
final class GameCommand implements AnsweringCommand {
  private static final String NOTES_HELP =
      """
      Each balloon holds a number, called its note. Balloon 1 pops first. Its note
      says how many balloons to move to the next one that pops: to the right if the
      note is positive, and to the left if it is negative.""";

  private static final String SHUFFLE_HELP =
      """
      A (2,K)-shuffle lifts the bottom 2^K cards to the top. Then, K times, it lifts
      the bottom half of the cards that it has just lifted to the top.""";

  private final QueryType type;

  GameCommand(QueryType type) {
    this.type = type;
  }

  @Override
  public List<Option> options() {
    List<Option> own = new ArrayList<>(type.options());
    if (own.contains(QueryOptions.NAMES)) {
      own.addAll(
          own.indexOf(QueryOptions.NAMES) + 1,
          List.of(CommandLineValues.COLUMN, CommandLineValues.NO_HEADING));
    }
    return switch (type) {
      case JOSEPHUS -> CommonOptions.after(own);
      case BALLOONS, FIND_STEP -> CommonOptions.after(own, CommonOptions.THREADS);
      case UNSHUFFLE -> CommonOptions.after(own, CommonOptions.THREADS, QueryOptions.ZERO_BASED);
      case SHUFFLE ->
          CommonOptions.after(
              own, CommonOptions.THREADS, QueryOptions.ZERO_BASED, ShellOptions.ENCODING);
    };
  }

  @Override
  public Help help() {
    return switch (type) {
      case JOSEPHUS ->
          new Help(
              Help.Group.ANSWER,
              "Print the order in which N people leave, counting K each time.",
              """
              josephus 7 3
              josephus 1e15 7 --survivor
              josephus 7 --steps 2,-3 --first-out 1
              josephus 3 --names class.txt""",
              "josephus [N K | FILE] [OPTION...]",
              "With --names, leave out N. With --steps, leave out K.");
      case BALLOONS ->
          new Help(
              Help.Group.ANSWER,
              "Print the order in which balloons pop, following their notes.",
              "balloons 5 3 2 1 -3 -1\nballoons notes.txt --survivor",
              "balloons [N NOTE... | FILE] [OPTION...]",
              NOTES_HELP);
      case UNSHUFFLE ->
          new Help(
              Help.Group.ANSWER,
              "Print the Ks of the two (2,K)-shuffles that produced a deck.",
              "unshuffle 5 1 3 5 4 2",
              "unshuffle [N CARD... | FILE] [OPTION...]",
              "The cards are listed from the top.\n" + SHUFFLE_HELP);
      case SHUFFLE ->
          new Help(
              Help.Group.ANSWER,
              "Print a deck of N cards after (2,K)-shuffles.",
              "shuffle 5 2 1\nshuffle 52 3 5 --times 1e18\nshuffle 52 3 --period",
              "shuffle N K... [OPTION...]",
              SHUFFLE_HELP);
      case FIND_STEP ->
          new Help(
              Help.Group.ANSWER,
              "Print the smallest K that gives an order, or that saves some seats.",
              "find-step 3 6 2 7 5 1 4\nfind-step 17 --save 13 --first-out 1\nfind-step 8 --save 1..4",
              "find-step [SEAT... | FILE] [OPTION...]\nfind-step N --save SEAT,... [OPTION...]",
              "");
    };
  }

  @Override
  public void answer(Arguments arguments, InputFiles input, Answerer answerer) {
    if (!type.options().contains(QueryOptions.ZERO_BASED)) {
      CommonOptions.rejectZeroBasedCards(arguments);
    }
    QueryValues values = new CommandLineValues(arguments, input);
    Query query = type.build(values);
    Layout judgeLayout =
        switch (type) {
          case JOSEPHUS -> Layout.ANGLED;
          case SHUFFLE -> Layout.counted(query.size().intValue());
          case BALLOONS, UNSHUFFLE, FIND_STEP -> Layout.SPACED;
        };
    answerer.answer(query, judgeLayout, values.labels());
  }
}
