package dev.countout.problems;

import dev.countout.problems.form.Arithmetic;
import dev.countout.problems.form.Expression;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Visible;
import dev.countout.queries.text.Suggestions;
import dev.countout.queries.text.Token;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Parses arithmetic such as {@code (m-1)%n+1}, by recursive descent.
 *
 * <pre>
 * sum     = product { ("+" | "-") product }
 * product = signed { ("*" | "/" | "%") signed }
 * signed  = ("+" | "-") signed | atom [ "^" signed ]
 * atom    = number | name | "(" sum ")"
 * </pre>
 *
 * As in a problem statement, the * may be left out directly after a number: {@code 2n}.
 */
final class ExpressionParser {
  static final int MAX_DEPTH = 100;
  private static final char END = 0;

  private final String text;
  private final Map<String, Expression> names;
  private int position;
  private int depth;

  private ExpressionParser(String text, Map<String, Expression> names) {
    this.text =
        withCarets(text.replace("**", "^"))
            .replace('×', '*')
            .replace('·', '*')
            .replace('−', '-')
            .replace('–', '-');
    this.names = names;
  }

  /** Returns a text in which a power such as 10⁵ is written as 10^5. */
  private static String withCarets(String text) {
    StringBuilder plain = new StringBuilder();
    boolean raised = false;
    for (int i = 0; i < text.length(); i++) {
      int digit = "⁰¹²³⁴⁵⁶⁷⁸⁹".indexOf(text.charAt(i));
      plain
          .append(digit >= 0 && !raised ? "^" : "")
          .append(digit >= 0 ? (char) ('0' + digit) : text.charAt(i));
      raised = digit >= 0;
    }
    return plain.toString();
  }

  /** Parses a whole text. {@code names} holds the meaning of each name that it may use. */
  static Expression parse(String text, Map<String, Expression> names) {
    ExpressionParser parser = new ExpressionParser(text.strip(), names);
    Expression expression = parser.sum();
    parser.skipSpaces();
    if (parser.position < parser.text.length()) {
      throw parser.unexpected("one of + - * / % ^");
    }
    return expression;
  }

  /** Returns whether a word can be the name of a field or of an answer. */
  static boolean isName(String word) {
    boolean legal = !word.isEmpty() && Character.isLetter(word.charAt(0));
    for (int i = 0; i < word.length(); i++) {
      legal &= isNamePart(word.charAt(i));
    }
    return legal;
  }

  private static boolean isNamePart(char c) {
    return Character.isLetterOrDigit(c) || c == '_';
  }

  private Expression sum() {
    List<Expression> terms = new ArrayList<>(List.of(product()));
    StringBuilder operators = new StringBuilder();
    while (nextIsOneOf("+-")) {
      operators.append(text.charAt(position++));
      terms.add(product());
    }
    return terms.size() == 1 ? terms.get(0) : new Arithmetic(terms, operators.toString());
  }

  private Expression product() {
    List<Expression> factors = new ArrayList<>(List.of(signed()));
    StringBuilder operators = new StringBuilder();
    while (nextIsOneOf("*/%") || isAtImpliedProduct()) {
      operators.append(nextIsOneOf("*/%") ? text.charAt(position++) : '*');
      factors.add(signed());
    }
    return factors.size() == 1 ? factors.get(0) : new Arithmetic(factors, operators.toString());
  }

  private boolean isAtImpliedProduct() {
    return isDigit(charAt(position - 1))
        && (Character.isLetter(charAt(position)) || charAt(position) == '(');
  }

  private Expression signed() {
    if (depth++ > MAX_DEPTH) {
      throw new BadInput("an expression is nested more than " + MAX_DEPTH + " levels deep");
    }
    Expression result;
    if (nextIsOneOf("+-")) {
      char sign = text.charAt(position++);
      result = Expression.of(new Expression.Constant(0), sign, signed());
    } else {
      result = atom();
      if (nextIsOneOf("^")) {
        position++;
        result = Expression.of(result, '^', signed());
      }
    }
    depth--;
    return result;
  }

  private Expression atom() {
    if (nextIsOneOf("({")) {
      String closing = text.charAt(position++) == '(' ? ")" : "}";
      Expression inside = sum();
      if (!nextIsOneOf(closing)) {
        throw unexpected(closing);
      }
      position++;
      return inside;
    }
    if (isDigit(charAt(position))) {
      return number();
    }
    if (Character.isLetter(charAt(position))) {
      return name();
    }
    throw unexpected("a number or a name");
  }

  private Expression number() {
    int start = position;
    while (isDigit(charAt(position))
        || ("._eE".indexOf(charAt(position)) >= 0 && isDigit(charAt(position + 1)))) {
      position++;
    }
    String written = text.substring(start, position);
    BigInteger value = Token.ofArgument(Visible.quoted(text), written).asWholeNumber();
    return new Expression.Constant(Arithmetic.checkDigits(value));
  }

  private Expression name() {
    int start = position;
    while (isNamePart(charAt(position))) {
      position++;
    }
    String name = text.substring(start, position);
    if (!names.containsKey(name)) {
      String known =
          names.isEmpty()
              ? "no name can be used here"
              : "did you mean "
                  + Visible.anyOf(Suggestions.nearest(name, List.copyOf(names.keySet())))
                  + "?";
      throw new BadInput("the name " + Visible.quoted(name) + " is unknown; " + known);
    }
    return names.get(name);
  }

  private boolean nextIsOneOf(String characters) {
    skipSpaces();
    return characters.indexOf(charAt(position)) >= 0;
  }

  private void skipSpaces() {
    while (Character.isWhitespace(charAt(position))) {
      position++;
    }
  }

  private char charAt(int index) {
    return index < text.length() ? text.charAt(index) : END;
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private BadInput unexpected(String expected) {
    String found = position < text.length() ? Visible.quoted(text.substring(position)) : "nothing";
    return new BadInput(
        "in " + Visible.quoted(text) + ", found " + found + ", expected " + expected);
  }
}
