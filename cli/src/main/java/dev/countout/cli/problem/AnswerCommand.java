package dev.countout.cli.problem;

import dev.countout.cli.form.Arithmetic;
import dev.countout.cli.form.Expression;
import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.Labels;
import dev.countout.cli.query.Query;
import dev.countout.cli.query.QueryOptions;
import dev.countout.cli.query.QueryType;
import dev.countout.cli.query.QueryWords;
import dev.countout.cli.query.Rules;
import dev.countout.cli.shell.Arguments;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Option;
import dev.countout.cli.shell.Visible;
import dev.countout.cli.text.Numbers;
import dev.countout.cli.text.Token;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One {@code answer} of a problem file: a Countout command with placeholders. It is parsed once,
 * and then builds a query for each case with the same code that a command line uses.
 */
public final class AnswerCommand {
  private final QueryType type;
  private final Arguments arguments;
  private final List<Placeholder> operands = new ArrayList<>();
  private final Map<Option, Placeholder> numberOptions = new HashMap<>();
  private final Map<Option, OptionValue> listOptions = new HashMap<>();
  private final Optional<Field> nameColumn;
  private final Labels numbering;

  /** Parses a command. {@code names} holds the meaning of each name that a placeholder may use. */
  AnswerCommand(String text, Map<String, Expression> names) {
    List<String> words = TextParts.words(text);
    type = parseType(words.isEmpty() ? "" : words.get(0));
    arguments = Arguments.parse(words.subList(1, words.size()), type.options());

    checkOptions();
    for (String operand : arguments.operands()) {
      operands.add(parseNumber(operand, names));
    }
    for (Option option : arguments.options()) {
      String value = arguments.value(option).orElseThrow();
      if (option == QueryOptions.STEPS || option == QueryOptions.SAVE) {
        listOptions.put(option, parseList(option, value, names));
      } else if (option.takesValue() && option != QueryOptions.NAMES) {
        numberOptions.put(option, parseSingleNumber(option, value, names));
      }
    }
    nameColumn =
        arguments.has(QueryOptions.NAMES) ? Optional.of(parseNameColumn(names)) : Optional.empty();
    numbering = QueryOptions.numbering(arguments);
    checkOperandCount();
  }

  private static QueryType parseType(String command) {
    Optional<QueryType> type = QueryType.named(command);
    if (type.isEmpty()) {
      List<String> commands = Stream.of(QueryType.values()).map(QueryType::command).toList();
      throw Failure.badInput(
          "found " + Visible.quoted(command) + ", expected " + Visible.anyOf(commands));
    }
    return type.get();
  }

  private void checkOptions() {
    if (!arguments.unknownOptions().isEmpty()) {
      String word = arguments.unknownOptions().get(0);
      List<String> allowed = type.options().stream().map(Option::name).toList();
      throw Failure.badInput(
          (Visible.quoted(Arguments.optionName(word))
                  + " is not allowed; in a problem file, "
                  + type.command())
              + (allowed.isEmpty()
                  ? " takes no options"
                  : " takes only " + Visible.anyOf(allowed)));
    }
    QueryOptions.checkCompatible(arguments);
  }

  /** Parses a word that is a number or one placeholder. */
  private static Placeholder parseNumber(String word, Map<String, Expression> names) {
    List<String> parts = TextParts.aroundPlaceholders(word);
    if (parts.size() == 3 && parts.get(0).isEmpty() && parts.get(2).isEmpty()) {
      return Placeholder.parse(parts.get(1), names);
    }
    if (parts.size() == 1 && Token.isNumber(word)) {
      BigInteger value = Token.ofArgument(word, word).asWholeNumber();
      return new Placeholder(
          word, new Expression.Constant(Arithmetic.checkDigits(value)), List.of());
    }
    throw needsBraces(word);
  }

  private static Failure needsBraces(String word) {
    return Failure.badInput(
        ("found " + Visible.quoted(word) + ", expected a number or a placeholder;")
            + " put fields and arithmetic inside braces, as in josephus {n} {k+1}");
  }

  private static Placeholder parseSingleNumber(
      Option option, String word, Map<String, Expression> names) {
    Placeholder number = parseNumber(word, names);
    if (number.isList()) {
      throw Failure.badInput(option.name() + " takes one number, but " + word + " is a list");
    }
    return number;
  }

  private static OptionValue parseList(Option option, String word, Map<String, Expression> names) {
    OptionValue value = OptionValue.parse(word, names);
    String sample = String.join("1", value.texts());
    if (option == QueryOptions.STEPS
        && value.placeholders().isEmpty()
        && !names.containsKey(word)) {
      Rules.parseSteps(word);
    } else {
      for (String entry :
          sample.replace("...", "").replace("…", "").replace("..", ",").split(",", -1)) {
        if (!entry.isEmpty() && !Token.isNumber(entry)) {
          throw needsBraces(word);
        }
      }
    }
    return value;
  }

  private Field parseNameColumn(Map<String, Expression> names) {
    String word = arguments.value(QueryOptions.NAMES).orElseThrow();
    List<String> parts = TextParts.aroundPlaceholders(word);
    Optional<Field> field =
        parts.size() == 3 && word.startsWith("{") && word.endsWith("}")
            ? ExpressionParser.parse(parts.get(1), names).asField()
            : Optional.empty();
    if (field.isEmpty()) {
      throw Failure.unexpected("--names", word, "a list of names in braces, such as {name}");
    }
    if (field.get().kind() != Field.Kind.NAME) {
      String name = field.get().name();
      throw Failure.badInput(
          "--names: "
              + name
              + " holds numbers; to make it hold names, put 1 <= letters("
              + name
              + ") <= 10 in limits");
    }
    return field.get();
  }

  /** Throws an error if operands are missing or left over. A list may be any number of operands. */
  private void checkOperandCount() {
    boolean takesOnlyN = arguments.has(QueryOptions.STEPS) || arguments.has(QueryOptions.SAVE);
    boolean takesList = !takesOnlyN && type != QueryType.JOSEPHUS;
    int expected = takesOnlyN || type == QueryType.FIND_STEP ? 1 : 2;
    int fewest = nameColumn.isPresent() && !takesList ? expected - 1 : expected;
    boolean hasList = false;
    for (Placeholder operand : operands) {
      hasList |= operand.isList();
    }
    boolean tooFew = operands.size() < fewest && !hasList;
    boolean tooMany = operands.size() > expected && !takesList;
    if (tooFew || tooMany) {
      String wanted =
          switch (type) {
            case JOSEPHUS -> takesOnlyN ? "only N, since --steps takes the place of K" : "N and K";
            case BALLOONS -> "N and the notes";
            case UNSHUFFLE -> "N and the cards";
            case SHUFFLE -> "N and the Ks";
            case FIND_STEP ->
                takesOnlyN ? "only N, since --save is given" : "an order, or N with --save";
          };
      throw Failure.badInput(
          ("found " + Visible.count(operands.size(), "operand") + ", but ")
              + (type.command() + " needs " + wanted));
    }
  }

  /**
   * Returns the field that this command uses for N, or nothing if N is a constant. {@code
   * listLength} is the length of the input's list, if it has one.
   */
  Optional<Field> sizeField(Optional<Expression> listLength) {
    boolean lengthIsN = nameColumn.isPresent() || operands.get(0).isList();
    Expression size = lengthIsN ? listLength.orElseThrow() : operands.get(0).expression();
    return size.fields().isEmpty() ? Optional.empty() : Optional.of(size.fields().get(0));
  }

  /**
   * Returns the query for one case. Throws an error if the case's values are not valid for this
   * command.
   */
  public Query query(Values values) {
    return type.build(new CaseWords(values, labels(values)));
  }

  /** Returns the shortcut for this command, if it asks for one seat of a plain Josephus game. */
  Optional<SeatShortcut> shortcut() {
    boolean applies =
        type == QueryType.JOSEPHUS
            && (arguments.has(QueryOptions.SURVIVOR) || arguments.has(QueryOptions.AT))
            && List.of(
                    QueryOptions.SURVIVOR,
                    QueryOptions.AT,
                    QueryOptions.FIRST_OUT,
                    QueryOptions.ZERO_BASED)
                .containsAll(arguments.options())
            && operands.size() == 2
            && !operands.get(0).isList()
            && !operands.get(1).isList();
    if (!applies) {
      return Optional.empty();
    }
    Placeholder size = operands.get(0);
    Placeholder firstOut = numberOptions.get(QueryOptions.FIRST_OUT);
    return Optional.of(
        new SeatShortcut(
            size.expression(),
            operands.get(1).expression(),
            numberOptions.getOrDefault(QueryOptions.AT, size).expression(),
            firstOut == null ? Optional.empty() : Optional.of(firstOut.expression()),
            numbering));
  }

  /** Returns whether the command searches for a K, which can take a long time. */
  public boolean isSearch() {
    return type == QueryType.FIND_STEP;
  }

  /** Returns what is printed for each seat in one case. */
  public Labels labels(Values values) {
    return nameColumn.isPresent() ? new Labels(1, values.names(nameColumn.get())) : numbering;
  }

  /**
   * Returns the command's name if an input of this form can be given directly to that command,
   * without {@code solve}. Otherwise returns nothing.
   */
  public Optional<String> commandThatReads(Form form) {
    List<Optional<Field>> inInput =
        form.lines().stream().flatMap(line -> line.fields().stream()).map(Optional::of).toList();
    boolean sameValues =
        inInput.equals(operands.stream().map(operand -> operand.expression().asField()).toList());
    return sameValues
            && !form.cases().areMany()
            && form.columns().size() <= 1
            && arguments.options().isEmpty()
            && type != QueryType.SHUFFLE
        ? Optional.of(type.command())
        : Optional.empty();
  }

  /** The words of this command, with the values of one case filled in. */
  private final class CaseWords implements QueryWords {
    private final Values values;
    private final Labels labels;

    CaseWords(Values values, Labels labels) {
      this.values = values;
      this.labels = labels;
    }

    @Override
    public boolean has(Option option) {
      return arguments.has(option);
    }

    @Override
    public String text(Option option) {
      return listOptions.get(option).fill(values);
    }

    @Override
    public Token number(Option option) {
      Expression expression = numberOptions.get(option).expression();
      Token number = Token.ofValue(option.name(), expression.evaluate(values));
      // A negative turn that comes from the input is a mistake. Only a constant turn in the problem
      // file may count from the end.
      if (option == QueryOptions.AT
          && !expression.fields().isEmpty()
          && number.asWholeNumber().signum() < 0) {
        throw number.unexpected("a turn, counted from 1");
      }
      return number;
    }

    @Override
    public Labels labels() {
      return labels;
    }

    @Override
    public boolean acceptsNames() {
      return false;
    }

    @Override
    public boolean hasOperands() {
      return !operands.isEmpty();
    }

    @Override
    public Numbers operands(Operands expected) {
      return new OperandValues(operands, values);
    }

    @Override
    public List<String> operandNames() {
      return List.of();
    }
  }
}
