package dev.countout.problems;

import dev.countout.problems.form.Expression;
import dev.countout.problems.form.Field;
import dev.countout.problems.form.Values;
import dev.countout.queries.io.BadInput;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * How each value of an answer is printed: the key {@code each}.
 *
 * @param texts the plain text before each placeholder, and then the text after the last one
 * @param numbers the placeholders; an empty one stands for the value itself
 */
public record ValueTemplate(List<String> texts, List<Optional<Expression>> numbers) {
  private static final String VALUE = "value";
  private static final Field INDEX = new Field("index", Field.Kind.NUMBER, 0);

  static ValueTemplate parse(String text, Map<String, Expression> fields) {
    Map<String, Expression> names = new LinkedHashMap<>(fields);
    names.put(INDEX.name(), new Expression.Variable(INDEX));
    List<String> parts = TextParts.aroundPlaceholders(TextParts.layout(text));
    List<String> texts = new ArrayList<>(List.of(parts.get(0)));
    List<Optional<Expression>> numbers = new ArrayList<>();
    for (int i = 1; i < parts.size(); i += 2) {
      numbers.add(
          Optional.of(parts.get(i))
              .filter(name -> !name.equals(VALUE))
              .map(number -> OutputTemplate.parseNumber(number, names, Set.of(VALUE))));
      texts.add(parts.get(i + 1));
    }
    if (!numbers.contains(Optional.empty())) {
      throw new BadInput("the value is not printed; add {value}");
    }
    return new ValueTemplate(texts, numbers);
  }

  /** Returns the text for one value of a case. {@code index} counts from 1. */
  String fill(String value, int index, Values values) {
    StringBuilder text = new StringBuilder(texts.get(0));
    for (int i = 0; i < numbers.size(); i++) {
      text.append(
              numbers
                  .get(i)
                  .map(
                      number ->
                          number
                              .evaluate(field -> field == INDEX ? index : values.get(field))
                              .toString())
                  .orElse(value))
          .append(texts.get(i + 1));
    }
    return text.toString();
  }
}
