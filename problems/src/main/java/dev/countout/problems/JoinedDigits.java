package dev.countout.problems;

import static java.util.stream.Collectors.joining;

import dev.countout.problems.form.Expression;
import dev.countout.problems.form.Field;
import dev.countout.queries.text.Token;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A number that is written as digits and placeholders side by side, such as {@code 1{k}} or {@code
 * 1e{k}}.
 *
 * @param texts the plain text before each placeholder, and then the text after the last one
 * @param values the placeholders
 */
record JoinedDigits(List<String> texts, List<Expression> values) implements Expression {
  @Override
  public BigInteger evaluate(Scope scope) {
    String number =
        IntStream.range(0, values.size())
            .mapToObj(i -> values.get(i).evaluate(scope) + texts.get(i + 1))
            .collect(joining("", texts.get(0), ""));
    return Token.ofArgument("the answer", number).asWholeNumber();
  }

  @Override
  public List<Field> fields() {
    return values.stream().flatMap(value -> value.fields().stream()).toList();
  }
}
