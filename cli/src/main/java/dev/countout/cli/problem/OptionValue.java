package dev.countout.cli.problem;

import dev.countout.cli.form.Expression;
import dev.countout.cli.form.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The value of an option in an answer, such as {@code {m}} or {@code 1..{k}}.
 *
 * @param texts the plain text before each placeholder, and then the text after the last one
 * @param placeholders the placeholders
 */
record OptionValue(List<String> texts, List<Placeholder> placeholders) {
  static OptionValue parse(String word, Map<String, Expression> names) {
    List<String> texts = new ArrayList<>();
    List<Placeholder> placeholders = new ArrayList<>();
    List<String> parts = TextParts.aroundPlaceholders(word);
    for (int i = 0; i < parts.size(); i++) {
      if (i % 2 == 0) {
        texts.add(parts.get(i));
      } else {
        placeholders.add(Placeholder.parse(parts.get(i), names));
      }
    }
    return new OptionValue(texts, placeholders);
  }

  /** Returns the text, with the values of one case filled in. */
  String fill(Values values) {
    StringBuilder text = new StringBuilder(texts.get(0));
    for (int i = 0; i < placeholders.size(); i++) {
      text.append(placeholders.get(i).text(values)).append(texts.get(i + 1));
    }
    return text.toString();
  }
}
