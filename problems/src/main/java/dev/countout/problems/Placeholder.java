package dev.countout.problems;

import dev.countout.problems.form.Arithmetic;
import dev.countout.problems.form.Expression;
import dev.countout.problems.form.Field;
import dev.countout.problems.form.Values;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Visible;
import dev.countout.queries.text.Token;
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
    return of("{" + text + "}", ExpressionParser.parse(text, names));
  }

  /** Parses a word of an answer, such as {@code 3}, {@code {k+1}} or {@code -{k}}. */
  static Placeholder parseWord(String word, Map<String, Expression> names) {
    List<String> parts = TextParts.aroundPlaceholders(word);
    List<String> texts = new ArrayList<>(List.of(parts.get(0)));
    List<Expression> values = new ArrayList<>();
    for (int i = 1; i < parts.size(); i += 2) {
      values.add(ExpressionParser.parse(parts.get(i), names));
      texts.add(parts.get(i + 1));
    }
    if (!Token.isNumber(String.join("1", texts))) {
      throw new BadInput(
          ("found " + Visible.quoted(word) + ", expected a number or a placeholder;")
              + " put fields and arithmetic inside braces, as in josephus {n} {k+1}");
    }
    if (values.isEmpty()) {
      return of(
          word,
          new Expression.Constant(
              Arithmetic.checkDigits(Token.ofArgument(word, word).asWholeNumber())));
    }
    return of(
        word,
        switch (String.join("{}", texts)) {
          case "{}" -> values.get(0);
          case "-{}" -> Expression.of(new Expression.Constant(0), '-', values.get(0));
          default -> new JoinedDigits(texts, values);
        });
  }

  private static Placeholder of(String written, Expression expression) {
    List<Field> columns = new ArrayList<>();
    for (Field field : expression.fields()) {
      if (field.kind() == Field.Kind.NAME) {
        throw new BadInput(
            field.name()
                + " holds names, so it can only be used in --names {"
                + field.name()
                + "}");
      }
      if (!field.isSingle() && !columns.contains(field)) {
        columns.add(field);
      }
    }
    return new Placeholder(written, expression, columns);
  }

  boolean isList() {
    return !columns.isEmpty();
  }

  /** Returns a supplier of this placeholder's value for each entry of a case's list, in order. */
  Supplier<BigInteger> entries(Values values) {
    List<IntSupplier> readers = new ArrayList<>();
    for (Field column : columns) {
      readers.add(values.numbers(column).read());
    }
    long[] entry = new long[columns.size()];
    Expression.Scope scope =
        field -> field.isSingle() ? values.get(field) : entry[columns.indexOf(field)];
    return () -> {
      for (int i = 0; i < entry.length; i++) {
        entry[i] = readers.get(i).getAsInt();
      }
      return expression.evaluate(scope);
    };
  }

  /** Returns the values in one case: one for each entry of the list, or else only one. */
  Stream<BigInteger> all(Values values) {
    return Stream.generate(isList() ? entries(values) : () -> expression.evaluate(values))
        .limit(isList() ? values.listLength() : 1);
  }
}
