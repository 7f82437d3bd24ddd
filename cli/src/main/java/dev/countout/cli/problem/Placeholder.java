package dev.countout.cli.problem;

import static java.util.stream.Collectors.joining;

import dev.countout.cli.form.Expression;
import dev.countout.cli.form.Field;
import dev.countout.cli.form.Values;
import dev.countout.cli.shell.Failure;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A number in an {@code answer}: either an expression in braces, or a plain number. If the
 * expression uses a column of the list, the placeholder has one value for each entry of the list.
 *
 * @param written the text as it is written in the file, for error messages
 * @param expression its value
 * @param columns the columns of the list that it uses
 */
record Placeholder(String written, Expression expression, List<Field> columns) {
  /** Parses the text between the braces of a placeholder. */
  static Placeholder parse(String text, Map<String, Expression> names) {
    Expression expression = ExpressionParser.parse(text, names);
    List<Field> columns = new ArrayList<>();
    for (Field field : expression.fields()) {
      if (field.kind() == Field.Kind.NAME) {
        throw Failure.badInput(
            field.name()
                + " holds names, so it can only be used in --names {"
                + field.name()
                + "}");
      }
      if (!field.isSingle() && !columns.contains(field)) {
        columns.add(field);
      }
    }
    return new Placeholder("{" + text + "}", expression, columns);
  }

  boolean isList() {
    return !columns.isEmpty();
  }

  /** Returns a supplier of this placeholder's value for each entry of a case's list, in order. */
  Supplier<BigInteger> entries(Values values) {
    return new Entries(values);
  }

  /** Steps through the columns together, and evaluates the expression at each entry. */
  private final class Entries implements Supplier<BigInteger>, Expression.Scope {
    private final Values values;
    private final IntSupplier[] readers = new IntSupplier[columns.size()];
    private final long[] entry = new long[columns.size()];

    Entries(Values values) {
      this.values = values;
      for (int i = 0; i < readers.length; i++) {
        readers[i] = values.numbers(columns.get(i)).read();
      }
    }

    @Override
    public BigInteger get() {
      for (int i = 0; i < readers.length; i++) {
        entry[i] = readers[i].getAsInt();
      }
      return expression.evaluate(this);
    }

    @Override
    public long get(Field field) {
      return field.isSingle() ? values.get(field) : entry[columns.indexOf(field)];
    }
  }

  /** Returns the value in one case as text. A list's values have commas between them. */
  String text(Values values) {
    if (!isList()) {
      return expression.evaluate(values).toString();
    }
    return Stream.generate(entries(values))
        .limit(values.listLength())
        .map(BigInteger::toString)
        .collect(joining(","));
  }
}
