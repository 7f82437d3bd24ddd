package dev.countout.problems;

import dev.countout.problems.form.Expression;
import dev.countout.problems.form.Field;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Visible;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a problem prints: the keys {@code output}, {@code separator} and {@code between}.
 *
 * @param parts the parts of one case's output, in order
 * @param separator the text between the values of an answer
 * @param between what is printed between two cases
 * @param inTeams whether answers are printed as {@link Special#TEAMS}
 */
public record OutputTemplate(List<Part> parts, String separator, String between, boolean inTeams) {
  /** The field that stands for the number of the case, counted from 1. */
  static final Field CASE = new Field("case", Field.Kind.NUMBER, 0);

  /**
   * Plain text, followed by a number or an answer. The last part has neither, and ends the line.
   *
   * @param text the plain text, without the spaces at its end
   * @param spaces those spaces, which are dropped if nothing follows them on the line
   * @param number the number that follows, if any
   * @param answer the answer that follows, if any
   * @param each how each value of that answer is printed, if not by itself
   */
  public record Part(
      String text,
      String spaces,
      Optional<Expression> number,
      Optional<AnswerCommand> answer,
      Optional<ValueTemplate> each) {}

  /** Returns the answers that are printed, in order. */
  public List<AnswerCommand> answers() {
    List<AnswerCommand> answers = new ArrayList<>();
    for (Part part : parts) {
      if (part.answer().isPresent()) {
        answers.add(part.answer().get());
      }
    }
    return answers;
  }

  /** Returns whether each word of an answer is one value, so that counting words gives the turn. */
  public boolean printsBareValues() {
    return !inTeams && parts.stream().allMatch(part -> part.each().isEmpty());
  }

  /** Parses the value of {@code output}. The keys of {@code answers} are in lower case. */
  static List<Part> parseParts(
      String value,
      Map<String, AnswerCommand> answers,
      Map<String, ValueTemplate> templates,
      Map<String, Expression> fields) {
    Map<String, Expression> names = new LinkedHashMap<>(fields);
    names.put(CASE.name(), new Expression.Variable(CASE));
    List<String> pieces = TextParts.aroundPlaceholders(TextParts.layout(value) + "\n");
    List<Part> parts = new ArrayList<>();
    boolean usesAnswer = false;
    for (int i = 0; i < pieces.size(); i += 2) {
      String text = withoutSpacesAtLineEnds(pieces.get(i));
      int end = endWithoutSpaces(text);
      Optional<AnswerCommand> answer = Optional.empty();
      Optional<Expression> number = Optional.empty();
      Optional<ValueTemplate> each = Optional.empty();
      if (i + 1 < pieces.size()) {
        String name = pieces.get(i + 1);
        answer =
            Optional.ofNullable(
                names.containsKey(name) ? null : answers.get(name.toLowerCase(Locale.ROOT)));
        each =
            answer.isPresent()
                ? Optional.ofNullable(templates.get(name.toLowerCase(Locale.ROOT)))
                : each;
        number =
            answer.isPresent() ? number : Optional.of(parseNumber(name, names, answers.keySet()));
      }
      usesAnswer |= answer.isPresent();
      parts.add(new Part(text.substring(0, end), text.substring(end), number, answer, each));
    }
    if (!usesAnswer) {
      throw new BadInput("no answer is printed; add {" + answers.keySet().iterator().next() + "}");
    }
    return parts;
  }

  static Expression parseNumber(String text, Map<String, Expression> names, Set<String> answers) {
    if (ExpressionParser.isName(text) && !names.containsKey(text)) {
      List<String> known =
          Stream.concat(answers.stream(), names.keySet().stream())
              .map(name -> "{" + name + "}")
              .toList();
      throw new BadInput(
          "the placeholder {" + text + "} is unknown; this file has " + Visible.anyOf(known));
    }
    for (String answer : answers) {
      if (!names.containsKey(answer)
          && !text.equals(answer)
          && text.contains(answer)
          && text.matches("(?s).*\\b" + answer + "\\b.*")) {
        throw new BadInput(
            "{"
                + text
                + "} does arithmetic on an answer, which is not possible; for seats that count from 0, add --zero-based to the answer");
      }
    }
    Placeholder number = Placeholder.parse(text, names);
    if (number.isList()) {
      throw new BadInput(
          "{" + text + "} is a list, but only answers and single numbers can be printed");
    }
    return number.expression();
  }

  /** Parses a value in double quotes, such as that of {@code separator}. */
  static String parseQuoted(String value) {
    String straight = value.replace('“', '"').replace('”', '"');
    if (straight.length() < 2 || !straight.startsWith("\"") || !straight.endsWith("\"")) {
      throw new BadInput(
          "the value has no double quotes around it; write it as in \", \" or \"->\" or \"\\n\"");
    }
    return withoutSpacesAtLineEnds(value.substring(1, value.length() - 1));
  }

  private static String withoutSpacesAtLineEnds(String text) {
    String[] lines = text.split("\n", -1);
    for (int i = 0; i < lines.length - 1; i++) {
      lines[i] = lines[i].substring(0, endWithoutSpaces(lines[i]));
    }
    return String.join("\n", lines);
  }

  private static int endWithoutSpaces(String text) {
    int end = text.length();
    while (end > 0 && text.charAt(end - 1) == ' ') {
      end--;
    }
    return end;
  }
}
