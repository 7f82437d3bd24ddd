package dev.countout.cli.command;

import dev.countout.cli.names.Names;
import dev.countout.cli.names.SeatFinder;
import dev.countout.cli.names.TableOptions;
import dev.countout.core.Permutation;
import dev.countout.core.Steps;
import dev.countout.queries.QueryOptions;
import dev.countout.queries.QueryValues;
import dev.countout.queries.Seating;
import dev.countout.queries.ShuffleQuery;
import dev.countout.queries.StepsPattern;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Source;
import dev.countout.queries.io.Visible;
import dev.countout.queries.output.Labels;
import dev.countout.queries.text.ArgumentNumbers;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Numbers;
import dev.countout.queries.text.Option;
import dev.countout.queries.text.TextNumbers;
import dev.countout.queries.text.Token;
import java.io.File;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** The values of a query as they were typed. The operands may be numbers, or name a file. */
final class CommandLineValues implements QueryValues {
  static final Option COLUMN =
      Option.withValue(
              "--column",
              "HEADING",
              "With --names, take the names from the column with this heading, or at this position, such as 2. Give it again to join several columns.")
          .repeatable();
  static final Option NO_HEADING =
      Option.flag(
          "--no-heading", "With --names, the table has no heading, so its first row is a person.");

  private final Arguments arguments;
  private final InputFiles input;
  private final Labels labels;

  /** Reads the file of --names, if that option was given. */
  CommandLineValues(Arguments arguments, InputFiles input) {
    this.arguments = arguments;
    this.input = input;
    if (arguments.has(QueryOptions.NAMES)) {
      TableOptions table = new TableOptions(arguments.values(COLUMN), arguments.has(NO_HEADING));
      labels = new Labels(1, readNames(arguments.values(QueryOptions.NAMES), table));
    } else if (arguments.has(COLUMN) || arguments.has(NO_HEADING)) {
      String option = (arguments.has(COLUMN) ? COLUMN : NO_HEADING).name();
      throw new BadInput(
          option + " cannot be used without --names; add --names or remove " + option);
    } else {
      labels = QueryOptions.numbering(arguments);
    }
  }

  private List<String> readNames(List<String> file, TableOptions table) {
    Source source = input.open(file, "one name on each line");
    List<String> names = Names.read(source, table, CommonOptions.maxLines(arguments));
    String first = Visible.quoted(names.get(0));
    String last = Visible.quoted(names.get(names.size() - 1));
    input
        .shell()
        .note(
            names.size() == 1
                ? "read 1 name, " + first
                : "read " + names.size() + " names, from " + first + " to " + last);
    return names;
  }

  @Override
  public boolean has(Option option) {
    return arguments.has(option);
  }

  @Override
  public Steps steps() {
    return StepsPattern.parse(text(QueryOptions.STEPS)).toSteps();
  }

  @Override
  public List<BigInteger> savedSeats(Seating seating) {
    return new SeatFinder(seating).seats(QueryOptions.SAVE.name(), text(QueryOptions.SAVE));
  }

  @Override
  public BigInteger seat(Option option, Seating seating) {
    return new SeatFinder(seating).seat(option.name(), text(option));
  }

  private String text(Option option) {
    return arguments.value(option).orElseThrow();
  }

  @Override
  public Token number(Option option) {
    return Token.ofOption(arguments, option);
  }

  @Override
  public Labels labels() {
    return labels;
  }

  @Override
  public boolean hasOperands() {
    return !arguments.operands().isEmpty();
  }

  @Override
  public int maxSeatsRead() {
    return CommonOptions.maxSeats(arguments);
  }

  @Override
  public Numbers operands(Operands expected) {
    List<String> words = arguments.operands();
    if (words.size() > 1 || (words.size() == 1 && Token.isNumber(words.get(0)))) {
      String first = words.get(0);
      if (Token.isNumber(first) && new File(first).isFile()) {
        input
            .shell()
            .note("read " + first + " as a number; for the file of that name, write ./" + first);
      }
      return new ArgumentNumbers(words);
    }
    return switch (expected) {
      case SIZE -> TextNumbers.open(input.open(words, "N"));
      case STEP -> TextNumbers.openGame(input.open(words, "K"));
      case SIZE_AND_STEP -> TextNumbers.openGame(input.open(words, "N and K"));
      case NOTES -> TextNumbers.open(input.open(words, "N and N notes"));
      case CARDS -> TextNumbers.open(input.open(words, "N and N cards"));
      case ORDER ->
          TextNumbers.openOrder(
              input.open(words, "all the seats in the order in which they leave"));
      case SHUFFLES ->
          throw new BadInput(
              "shuffle takes N and the Ks as arguments; " + ShuffleQuery.USE_UNSHUFFLE);
    };
  }

  @Override
  public Optional<Permutation> orderOfNames() {
    if (!labels.areNames()) {
      return Optional.empty();
    }
    List<String> words = arguments.operands();
    Seating seating = new Seating(BigInteger.valueOf(labels.names().size()), labels);
    return Optional.of(
        new SeatFinder(seating)
            .order(words.size() > 1 ? words : readNames(words, TableOptions.NONE)));
  }
}
