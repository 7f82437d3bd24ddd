package dev.countout.problems;

import dev.countout.core.Steps;
import dev.countout.problems.form.Expression;
import dev.countout.problems.form.Field;
import dev.countout.problems.form.Form;
import dev.countout.problems.form.Values;
import dev.countout.queries.Query;
import dev.countout.queries.QueryOptions;
import dev.countout.queries.QueryType;
import dev.countout.queries.QueryValues;
import dev.countout.queries.Seating;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Visible;
import dev.countout.queries.output.Labels;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Numbers;
import dev.countout.queries.text.Option;
import dev.countout.queries.text.Token;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One {@code answer} of a problem file: a Countout command with placeholders. It is parsed once,
 * and then builds a query for each case from that case's numbers.
 */
public final class AnswerCommand {
  private final QueryType type;
  private final Arguments arguments;
  private final List<Placeholder> operands = new ArrayList<>();
  private final Map<Option, Placeholder> numberOptions = new HashMap<>();

  private final Optional<StepsTemplate> steps;
  private final Optional<SeatsTemplate> saved;
  private final Optional<Field> nameColumn;
  private final Labels numbering;

  /** Parses a command. {@code names} holds the meaning of each name that a placeholder may use. */
  AnswerCommand(String text, Map<String, Expression> names) {
    List<String> words = TextParts.words(text);
    for (String word : words) {
      if (word.length() > 1
          && "–—−".indexOf(word.charAt(0)) >= 0
          && !Token.isNumber(word)
          && !word.contains("{")) {
        throw new BadInput(
            Visible.quoted(word)
                + " begins with a dash that an editor has put in; write two hyphens: --"
                + Visible.of(word.replaceFirst("^[–—−-]+", "")));
      }
    }
    type = parseType(words.isEmpty() ? "" : words.get(0));
    arguments = Arguments.parse(words.subList(1, words.size()), type.options());

    checkOptions();
    for (String operand : arguments.operands()) {
      operands.add(Placeholder.parseWord(operand, names));
    }
    for (Option option : arguments.options()) {

      if (option.takesValue()
          && !List.of(QueryOptions.STEPS, QueryOptions.SAVE, QueryOptions.NAMES).contains(option)) {
        numberOptions.put(option, parseSingleNumber(option, text(option), names));
      }
    }
    steps =
        arguments.has(QueryOptions.STEPS)
            ? Optional.of(StepsTemplate.parse(text(QueryOptions.STEPS), names))
            : Optional.empty();
    saved =
        arguments.has(QueryOptions.SAVE)
            ? Optional.of(SeatsTemplate.parse(text(QueryOptions.SAVE), names))
            : Optional.empty();
    nameColumn =
        arguments.has(QueryOptions.NAMES) ? Optional.of(parseNameColumn(names)) : Optional.empty();
    numbering = QueryOptions.numbering(arguments);
    checkOperandCount();
  }

  private static QueryType parseType(String command) {
    Optional<QueryType> type = QueryType.named(command);
    if (type.isEmpty()) {
      List<String> commands = Stream.of(QueryType.values()).map(QueryType::command).toList();
      throw new BadInput(
          "found " + Visible.quoted(command) + ", expected " + Visible.anyOf(commands));
    }
    return type.get();
  }

  private String text(Option option) {
    return arguments.value(option).orElseThrow();
  }

  private void checkOptions() {
    if (!arguments.unknownOptions().isEmpty()) {
      String word = arguments.unknownOptions().get(0);
      List<String> allowed = type.options().stream().map(Option::name).toList();
      throw new BadInput(
          (Visible.quoted(Arguments.optionName(word))
                  + " is not allowed; in a problem file, "
                  + type.command())
              + (allowed.isEmpty()
                  ? " takes no options"
                  : " takes only " + Visible.anyOf(allowed)));
    }
    QueryOptions.checkCompatible(arguments);
  }

  private static Placeholder parseSingleNumber(
      Option option, String word, Map<String, Expression> names) {
    Placeholder number = Placeholder.parseWord(word, names);
    if (number.isList()) {
      throw new BadInput(option.name() + " takes one number, but " + word + " is a list");
    }
    return number;
  }

  private Field parseNameColumn(Map<String, Expression> names) {
    String word = text(QueryOptions.NAMES);
    List<String> parts = TextParts.aroundPlaceholders(word);
    Optional<Field> field =
        parts.size() == 3 && word.startsWith("{") && word.endsWith("}")
            ? ExpressionParser.parse(parts.get(1), names).asField()
            : Optional.empty();
    if (field.isEmpty() || field.get().isSingle()) {
      throw BadInput.unexpected(
          "--names", word, "a list of names in braces, such as {name}, or a list of numbers");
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
      throw new BadInput(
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
    return type.build(new CaseValues(values, labels(values)));
  }

  /** Returns whether the command searches for a K, which can take a long time. */
  public boolean isSearch() {
    return type == QueryType.FIND_STEP;
  }

  /** Returns what is printed for each seat in one case. */
  public Labels labels(Values values) {
    if (nameColumn.isEmpty()) {
      return numbering;
    }
    Field column = nameColumn.get();
    return new Labels(
        1,
        column.kind() == Field.Kind.NAME
            ? values.names(column)
            : values.stream(column).mapToObj(Integer::toString).toList());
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

  /** The values that one case gives to this command. */
  private final class CaseValues implements QueryValues {
    private final Values values;
    private final Labels labels;

    CaseValues(Values values, Labels labels) {
      this.values = values;
      this.labels = labels;
    }

    @Override
    public boolean has(Option option) {
      return arguments.has(option);
    }

    @Override
    public Steps steps() {
      return steps.orElseThrow().fill(values);
    }

    @Override
    public List<BigInteger> savedSeats(Seating seating) {
      return saved.orElseThrow().fill(values, seating);
    }

    @Override
    public Token number(Option option) {
      Placeholder placeholder = numberOptions.get(option);
      Expression expression = placeholder.expression();
      Token number = Token.ofValue(option.name(), expression.evaluate(values));
      // A negative turn that comes from the input is a mistake. A turn counts from the end only if
      // the
      // problem file gives it a minus sign, as in -1 or {-m}.
      if (option == QueryOptions.AT
          && !expression.fields().isEmpty()
          && !placeholder.written().startsWith("-")
          && !placeholder.written().startsWith("{-")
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
    public boolean hasOperands() {
      return !operands.isEmpty();
    }

    @Override
    public Numbers operands(Operands expected) {
      return new OperandValues(operands, values);
    }
  }
}
