package dev.countout.problems;

import dev.countout.problems.form.Arithmetic;
import dev.countout.problems.form.Cases;
import dev.countout.problems.form.Condition;
import dev.countout.problems.form.Condition.Relation;
import dev.countout.problems.form.Expression;
import dev.countout.problems.form.Field;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Visible;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Parses {@code limits} and {@code requires}: chains of comparisons, such as {@code 1 <= k <= n <=
 * 100}, with a semicolon or "and" between the chains.
 */
final class ConditionParser {
  private static final String SUM = "sum(";
  private static final String AND = " and ";
  private static final String LETTERS = "letters(";
  private static final String SIGN_CHARACTERS = "<>=!";
  private static final List<String> SIGNS = List.of("<=", "<", ">=", ">", "=", "==", "!=");

  /**
   * One side of a comparison.
   *
   * @param value its value, without any bars for a magnitude
   * @param magnitude whether it was written between bars, as in |note|
   * @param total whether it was written as a sum over all cases, as in sum(n)
   */
  private record Term(Expression value, boolean magnitude, boolean total) {
    Term(Expression value, boolean magnitude) {
      this(value, magnitude, false);
    }
  }

  private final Map<String, Expression> names;
  private final Field size;
  private final Field count;
  private final List<Condition> conditions = new ArrayList<>();

  private ConditionParser(Map<String, Expression> fields, Field size, Cases cases) {
    this.size = size;
    count = cases.count();
    names = new LinkedHashMap<>(fields);
    names.put("cases", new Expression.Variable(count));
    names.put(count.name(), new Expression.Variable(count));
  }

  static List<Condition> parse(
      String text, Map<String, Expression> fields, Field size, Cases cases) {
    ConditionParser parser = new ConditionParser(fields, size, cases);
    parser.parseAll(text.replace('\n', ';'));
    return parser.conditions;
  }

  /** Returns each x for which the text has {@code letters(x)}. Those fields hold names. */
  static Set<String> nameFields(String text) {
    Set<String> found = new HashSet<>();
    String compact = text.replace(" ", "");
    for (int at = compact.indexOf(LETTERS); at >= 0; at = compact.indexOf(LETTERS, at + 1)) {
      int start = at + LETTERS.length();
      found.add(compact.substring(start, Math.max(start, compact.indexOf(')', start))));
    }
    return found;
  }

  /** Splits a text into chains. Brackets may stand round one chain, or round several. */
  private void parseAll(String text) {
    int depth = 0;
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      boolean isAnd =
          text.regionMatches(true, at, AND, 0, AND.length()) && !names.containsKey("and");
      if (at == text.length() || (depth == 0 && (isAnd || text.charAt(at) == ';'))) {
        String chain = text.substring(start, Math.max(start, at)).strip();
        chain = isAnd && chain.endsWith(",") ? chain.substring(0, chain.length() - 1) : chain;
        if (isInBrackets(chain)) {
          parseAll(chain.substring(1, chain.length() - 1));
        } else if (!chain.isEmpty()) {
          parseChain(chain);
        }
        start = Math.min(text.length(), at + (isAnd ? AND.length() : 1));
      } else {
        depth += text.charAt(at) == '(' ? 1 : text.charAt(at) == ')' ? -1 : 0;
      }
    }
  }

  /** Returns whether a text begins with a bracket that its last character closes. */
  private static boolean isInBrackets(String text) {
    int depth = 0;
    for (int at = 0; text.startsWith("(") && at < text.length(); at++) {
      depth += text.charAt(at) == '(' ? 1 : text.charAt(at) == ')' ? -1 : 0;
      if (depth > ExpressionParser.MAX_DEPTH) {
        return false;
      }
      if (depth == 0) {
        return at == text.length() - 1;
      }
    }
    return false;
  }

  private void parseChain(String chain) {
    String text = chain.replace("≤", "<=").replace("≥", ">=").replace("≠", "!=").replace("⩽", "<=");
    List<List<Term>> groups = new ArrayList<>();
    List<String> signs = new ArrayList<>();
    int start = 0;
    for (int at = 0; at < text.length(); ) {
      int end = at;
      while (end < text.length() && SIGN_CHARACTERS.indexOf(text.charAt(end)) >= 0) {
        end++;
      }
      if (end > at) {
        groups.add(parseGroup(text.substring(start, at), start == 0, chain));
        signs.add(text.substring(at, end));
        start = end;
      }
      at = Math.max(end, at + 1);
    }
    groups.add(parseGroup(text.substring(start), /* isAtEnd= */ true, chain));
    checkSigns(signs, chain);
    addChain(groups, signs, chain);
  }

  private static void checkSigns(List<String> signs, String chain) {
    if (signs.isEmpty() || !SIGNS.containsAll(signs)) {
      throw new BadInput(
          "found " + Visible.quoted(chain) + ", expected a comparison such as 1 <= n <= 100");
    }
    for (String sign : signs) {
      if (sign.charAt(0) != signs.get(0).charAt(0) || (signs.size() > 1 && sign.equals("!="))) {
        throw new BadInput(
            "the signs in "
                + Visible.quoted(chain)
                + " do not all point the same way; split it with ;");
      }
    }
  }

  /**
   * Parses the text between two comparison signs: one term, or several fields separated by commas.
   * {@code isAtEnd} says whether it is the first or the last of its chain.
   */
  private List<Term> parseGroup(String written, boolean isAtEnd, String chain) {
    String text =
        written.contains(",")
            ? Pattern.compile("(?<![\\w.,])\\d{1,3}(,\\d{3})++(?![\\d,])")
                .matcher(written)
                .replaceAll(number -> number.group().replace(",", ""))
            : written;
    if (!isAtEnd && !text.equals(written)) {
      // In n <= 5,100 <= k, the comma may end one condition.
      throw new BadInput(
          "in "
              + Visible.quoted(chain)
              + ", a comma could be part of a number or end a condition; write 1000 with no comma, or use ; between conditions");
    }
    List<Term> terms = new ArrayList<>();
    String[] parts = text.split(",", -1);
    for (String part : parts) {
      Term term = parseTerm(part.strip());
      if (parts.length > 1 && term.value().asField().isEmpty()) {
        throw new BadInput(
            "in "
                + Visible.quoted(chain)
                + ", separate the conditions with ; and not with a comma");
      }
      terms.add(term);
    }
    return terms;
  }

  private Term parseTerm(String text) {
    String compact = text.replace(" ", "");
    if (compact.startsWith(LETTERS) && compact.endsWith(")")) {
      return new Term(parseField(compact.substring(LETTERS.length(), compact.length() - 1)), false);
    }
    if (compact.startsWith(SUM) && compact.endsWith(")")) {
      Expression field = parseField(compact.substring(SUM.length(), compact.length() - 1));
      if (!field.asField().orElseThrow().isSingle()) {
        throw new BadInput(
            Visible.quoted(text)
                + " must be the sum of a single number over the cases, and not of a list");
      }
      return new Term(field, false, /* total= */ true);
    }
    boolean magnitude = text.length() > 2 && text.startsWith("|") && text.endsWith("|");
    Expression value =
        magnitude
            ? parseField(text.substring(1, text.length() - 1))
            : ExpressionParser.parse(text, names);
    for (Field field : value.fields()) {
      if (field.kind() == Field.Kind.NAME) {
        throw new BadInput(field.name() + " holds names; write letters(" + field.name() + ")");
      }
    }
    return new Term(value, magnitude);
  }

  private Expression parseField(String text) {
    Expression field = ExpressionParser.parse(text, names);
    if (field.asField().isEmpty()) {
      throw new BadInput("found " + Visible.quoted(text) + ", expected the name of one field");
    }
    return field;
  }

  private void addChain(List<List<Term>> groups, List<String> signs, String chain) {
    if (signs.get(0).startsWith(">")) {
      Collections.reverse(groups);
      Collections.reverse(signs);
    }
    for (int left = 0; left < signs.size(); left++) {
      // Each < or > between the two terms adds 1 to the gap. For example, 1 <= k < n implies 1 + 1
      // <= n.
      int gap = 0;
      for (int right = left + 1; right < groups.size(); right++) {
        String sign = signs.get(right - 1);
        gap += sign.equals("<") || sign.equals(">") ? 1 : 0;
        for (Term low : groups.get(left)) {
          for (Term high : groups.get(right)) {
            if (right == left + 1) {
              addComparison(low, sign, high, gap, chain);
            } else if (isSizeAndConstant(low, high) || isSizeAndConstant(high, low)) {
              addComparison(low, sign, high, gap, chain);
            }
          }
        }
      }
    }
  }

  /**
   * Returns whether the first term is the size and the second is a constant. This is the only pair
   * of non-adjacent terms in a chain that gets a condition. Other fields are bounded by the terms
   * next to them.
   */
  private boolean isSizeAndConstant(Term one, Term other) {
    return one.value().asField().equals(Optional.of(size)) && other.value().fields().isEmpty();
  }

  /** Adds the comparison of two terms. For an inequality, {@code high} is at least low + gap. */
  private void addComparison(Term low, String sign, Term high, int gap, String chain) {
    if (low.total() || high.total()) {
      addTotal(low, sign, high, gap, chain);
      return;
    }
    boolean highIsSubject = rankAsSubject(high) > rankAsSubject(low);
    Term subject = highIsSubject ? high : low;
    Term other = highIsSubject ? low : high;
    Expression bound =
        gap == 0
            ? other.value()
            : Expression.of(other.value(), highIsSubject ? '+' : '-', new Expression.Constant(gap));
    if (subject.value().asField().isEmpty()) {
      // A condition such as 2*n <= 100 is stored as n <= 100 - 2*n + n.
      Expression sizeValue = new Expression.Variable(size);
      bound = new Arithmetic(List.of(bound, subject.value(), sizeValue), "-+");
      subject = new Term(sizeValue, false);
    }
    Field field = subject.value().asField().orElseThrow();
    checkBound(field, bound, other, chain);
    for (Relation relation : relations(sign, highIsSubject)) {
      conditions.add(new Condition(field, subject.magnitude(), relation, bound, chain));
    }
  }

  /**
   * Adds an upper limit on a sum. The lower limit of 1 that statements often give says nothing new.
   */
  private void addTotal(Term low, String sign, Term high, int gap, String chain) {
    Expression other = (low.total() ? high : low).value();
    boolean isFixedBound = other.fields().isEmpty() && !sign.equals("!=") && !sign.startsWith("=");
    if (isFixedBound && low.total()) {
      conditions.add(
          new Condition(
              low.value().asField().orElseThrow(),
              false,
              Relation.TOTAL_AT_MOST,
              Expression.of(other, '-', new Expression.Constant(gap)),
              chain));
    } else if (!isFixedBound || other.evaluate(none -> 0).doubleValue() + gap > 1) {
      throw new BadInput(
          "in "
              + Visible.quoted(chain)
              + ", a sum can only have a number as its upper limit, as in sum(n) <= 1000");
    }
  }

  /**
   * Ranks a term as the subject of a comparison, which is the side that gets the condition. A
   * single field other than the size ranks highest, then the size, and then any other expression.
   */
  private int rankAsSubject(Term term) {
    Optional<Field> field = term.value().asField();
    return field.isEmpty() ? 0 : field.get() == size ? 1 : 2;
  }

  private static List<Relation> relations(String sign, boolean highIsSubject) {
    return switch (sign) {
      case "!=" -> List.of(Relation.NOT_EQUAL);
      case "=", "==" -> List.of(Relation.AT_LEAST, Relation.AT_MOST);
      default -> List.of(highIsSubject ? Relation.AT_LEAST : Relation.AT_MOST);
    };
  }

  private void checkBound(Field field, Expression bound, Term written, String chain) {
    for (Field used : bound.fields()) {
      if (field == count) {
        throw new BadInput(
            "in "
                + Visible.quoted(chain)
                + ", the bound on the number of cases must be a constant");
      }
      if (used != size || written.magnitude()) {
        throw new BadInput(
            ("in "
                    + Visible.quoted(chain)
                    + ", a bound uses "
                    + used.name()
                    + ". Write one field alone on")
                + (" one side, and use no field except "
                    + size.name()
                    + ", the size, on the other side")
                + " (the key size chooses that field)");
      }
    }
  }
}
