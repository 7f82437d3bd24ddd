package dev.countout.problems;

import dev.countout.core.Steps;
import dev.countout.problems.form.Expression;
import dev.countout.problems.form.Values;
import dev.countout.queries.StepsPattern;
import dev.countout.queries.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The value of {@code --steps} in an answer, such as <code>{k},-{m}</code>.
 *
 * @param pattern the kind of steps
 * @param counts the placeholder of each entry
 */
record StepsTemplate(StepsPattern pattern, List<Placeholder> counts) {
  static StepsTemplate parse(String value, Map<String, Expression> names) {
    StepsPattern pattern = StepsPattern.parse(value);
    if (!value.contains("{") && !names.containsKey(value)) {
      pattern.toSteps(); // A mistake in fixed steps is reported now, as a mistake in the file.
    }
    return new StepsTemplate(
        pattern,
        pattern.entries().stream().map(entry -> Placeholder.parseWord(entry, names)).toList());
  }

  /** Returns the steps of one case. */
  Steps fill(Values values) {
    List<Token> written = new ArrayList<>();
    for (Placeholder count : counts) {
      count
          .all(values)
          .forEach(value -> written.add(Token.ofValue(StepsPattern.place(written.size()), value)));
    }
    return pattern.withCounts(written);
  }
}
