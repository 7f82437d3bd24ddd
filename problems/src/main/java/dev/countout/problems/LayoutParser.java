package dev.countout.problems;

import dev.countout.problems.form.Cases;
import dev.countout.problems.form.Expression;
import dev.countout.problems.form.Field;
import dev.countout.problems.form.Line;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Visible;
import dev.countout.queries.text.Numbers;
import dev.countout.queries.text.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Parses the {@code input} and {@code cases} keys of a problem file. */
final class LayoutParser {
  private static final List<String> RESERVED =
      List.of("answer", "case", "cases", "letters", "of", "lines");
  private static final String CASES_CHOICES =
      "one, counted by T, until zeros, until end, or until and a closing line such as \"until -1\"";

  private final Set<String> nameFields;
  private final Set<Special> specials;
  private final List<Line> lines = new ArrayList<>();
  private final List<Field> singles = new ArrayList<>();
  private final Map<String, Expression> names = new LinkedHashMap<>();
  private Optional<Expression> listLength = Optional.empty();

  /** Parses {@code input}. The fields in {@code nameFields} hold names, and the others numbers. */
  LayoutParser(String input, Set<String> nameFields, Set<Special> specials) {
    this.nameFields = nameFields;
    this.specials = specials;
    for (String line : TextParts.layout(input).split("\n", -1)) {
      lines.add(parseLine(TextParts.words(line)));
    }
  }

  List<Line> lines() {
    return lines;
  }

  /** Returns the fields that are not in the list. */
  List<Field> singles() {
    return singles;
  }

  /** Returns every field as an expression, by its name. */
  Map<String, Expression> names() {
    return names;
  }

  /** Returns the length of the list, if there is a list. */
  Optional<Expression> listLength() {
    return listLength;
  }

  private Line parseLine(List<String> words) {
    int of = words.indexOf("of");
    if (of < 0) {
      return parseFields(words, Optional.empty(), "", Optional.empty());
    }
    if (listLength.isPresent()) {
      throw new BadInput("a case can have only one list");
    }

    boolean onLines = of > 0 && words.get(of - 1).equals("lines");
    if (of >= 2 && words.get(0).equals("uncounted") && !names.containsKey("uncounted")) {
      if (of > 2) {
        throw new BadInput("an uncounted list is one line, written as \"uncounted n of a\"");
      }
      Field count = addField(words.get(1), /* inList= */ false);
      listLength = Optional.of(new Expression.Variable(count));
      return parseFields(words.subList(of + 1, words.size()), listLength, " ", Optional.of(count));
    }
    listLength =
        Optional.of(parseLength(String.join(" ", words.subList(0, onLines ? of - 1 : of))));
    return parseFields(
        words.subList(of + 1, words.size()), listLength, onLines ? "\n" : " ", Optional.empty());
  }

  private Expression parseLength(String text) {
    try {
      return ExpressionParser.parse(text, names);
    } catch (BadInput failure) {
      throw new BadInput(
          "the length of a list must be a number or use fields that come before the list, as in"
              + (" \"n / n of a\": " + failure.getMessage()));
    }
  }

  private Line parseFields(
      List<String> words, Optional<Expression> length, String entryGap, Optional<Field> count) {
    List<Field> fields = new ArrayList<>();
    List<String> gaps = new ArrayList<>();
    String[] groups = String.join(" ", words).split(",", -1);
    for (String group : groups) {
      String gap = group.startsWith(" ") ? ", " : ",";
      for (String name : group.strip().split(" ", -1)) {
        if (!fields.isEmpty()) {
          gaps.add(gap);
        }
        fields.add(addField(name, length.isPresent()));
        gap = " ";
      }
    }
    return new Line(fields, gaps, length, entryGap, count);
  }

  private Field addField(String name, boolean inList) {
    checkNewName(name);
    Field field = new Field(name, kindOf(name, inList), inList ? -1 : singles.size());
    if (!inList) {
      singles.add(field);
    }
    names.put(name, new Expression.Variable(field));
    return field;
  }

  private void checkNewName(String name) {
    if (!ExpressionParser.isName(name)) {
      throw new BadInput(
          ("found "
                  + (name.isEmpty() ? "nothing" : Visible.quoted(name))
                  + ", expected the name of a field;")
              + " a line is written as \"n k\", \"n of a\" or \"n lines of name card\","
              + " with a / between lines and a space on each side of the /");
    }
    if (RESERVED.contains(name)) {
      throw new BadInput(Visible.quoted(name) + " cannot be a field's name; choose another");
    }
    if (names.containsKey(name)) {
      throw new BadInput("the name " + name + " is used for two fields");
    }
  }

  private Field.Kind kindOf(String name, boolean inList) {
    if (nameFields.contains(name)) {
      if (!inList) {
        throw new BadInput(
            name + " holds names, so it must be a list: \"n lines of " + name + "\"");
      }
      return Field.Kind.NAME;
    }
    if (inList) {
      return specials.contains(Special.DECK) ? Field.Kind.CARD : Field.Kind.NUMBER;
    }
    if (names.isEmpty() && specials.contains(Special.XYEZ)) {
      return Field.Kind.XYEZ;
    }
    return names.isEmpty() && specials.contains(Special.RHYME)
        ? Field.Kind.RHYME
        : Field.Kind.NUMBER;
  }

  /** Parses the value of {@code cases}. */
  Cases parseCases(String value) {
    List<String> words = TextParts.words(value.replace(',', ' '));
    String phrase = String.join(" ", words).toLowerCase(Locale.ROOT);
    Field count = new Field("cases", Field.Kind.NUMBER, -1);
    if (phrase.equals("one")) {
      return new Cases(Cases.Ending.ONE_CASE, count, List.of());
    }
    if (phrase.startsWith("counted by ") && words.size() == 3) {
      if (!words.get(2).equals(count.name())) {
        checkCountName(words.get(2));
      }
      return new Cases(
          Cases.Ending.COUNTED, new Field(words.get(2), Field.Kind.NUMBER, -1), List.of());
    }
    // "until END" is a closing line with that word, so the letter case matters here.
    if (phrase.equals("until end") && !words.get(1).equals("END")) {
      return new Cases(Cases.Ending.END_OF_INPUT, count, List.of());
    }
    if (phrase.equals("until zeros")) {
      List<String> zeros = Collections.nCopies(lines.get(0).fields().size(), "0");
      return withClosingLine(count, zeros);
    }
    if (phrase.startsWith("until ")) {
      return withClosingLine(count, words.subList(1, words.size()));
    }
    throw new BadInput("found " + Visible.quoted(value) + ", expected " + CASES_CHOICES);
  }

  private void checkCountName(String name) {
    if (names.containsKey(name)) {
      throw new BadInput(
          name
              + " is also a field of input; input describes one case, so leave "
              + name
              + " out of it");
    }
    checkNewName(name);
  }

  private Cases withClosingLine(Field count, List<String> closing) {
    Line first = lines.get(0);
    if (first.isList() || closing.size() > first.fields().size()) {
      throw new BadInput(
          "the closing line takes the place of a case's first line, so that first line must be"
              + (" at least " + Visible.count(closing.size(), "single number")));
    }
    if (closing.size() == 1 && closing.get(0).equalsIgnoreCase("EOF")) {
      throw new BadInput("for cases that go on to the end of the input, write \"until end\"");
    }
    Cases cases = new Cases(Cases.Ending.CLOSING_LINE, count, closing);
    for (int i = 0; i < closing.size(); i++) {
      if (!Token.isNumber(closing.get(i))
          ? !isClosingWord(closing)
          : cases.closingNumber(i) == Numbers.NONE) {
        throw new BadInput(
            ("found " + Visible.quoted("until " + String.join(" ", closing)) + ", expected ")
                + (CASES_CHOICES + ". A closing line is whole numbers, or one word such as END"));
      }
    }
    return cases;
  }

  /**
   * Returns whether the closing line is one word of capital letters or symbols, such as END.
   * Lower-case words are rejected, because they more likely describe the ending than quote it.
   */
  private static boolean isClosingWord(List<String> closing) {
    return closing.size() == 1 && closing.get(0).matches("[A-Z#*$.-]+");
  }
}
