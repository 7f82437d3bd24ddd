package dev.countout.problems;

import dev.countout.problems.form.Cases;
import dev.countout.problems.form.Condition;
import dev.countout.problems.form.Condition.Relation;
import dev.countout.problems.form.Conditions;
import dev.countout.problems.form.Expression;
import dev.countout.problems.form.Field;
import dev.countout.problems.form.Form;
import dev.countout.problems.form.Line;
import dev.countout.problems.form.Rhyme;
import dev.countout.problems.form.Sizes;
import dev.countout.problems.form.ValueSet;
import dev.countout.problems.form.Xyez;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Visible;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Combines a problem file's layout and conditions into a {@link Form}, and checks that they are
 * consistent.
 */
final class FormBuilder {
  private static final int MAX_NAME_LETTERS = 1000;

  /** A problem may set a lower limit on the number of cases. That limit must not exceed this. */
  private static final int MAX_REQUIRED_CASES = 100_000;

  /**
   * The text of a condition that follows from a limit on a sum, and so outlasts {@code --max-size}.
   */
  private static final String FROM_A_SUM = "sum";

  private final ProblemFile file;
  private final LayoutParser layout;
  private final boolean allowsExtraText;
  private final List<Field> singles;
  private final List<Field> allFields = new ArrayList<>();
  private final List<Condition> conditions = new ArrayList<>();

  FormBuilder(ProblemFile file, LayoutParser layout, boolean allowsExtraText) {
    this.allowsExtraText = allowsExtraText;
    this.file = file;
    this.layout = layout;
    singles = new ArrayList<>(layout.singles());
    for (Line line : layout.lines()) {
      allFields.addAll(line.fields());
      if (line.count().isPresent()) {
        allFields.add(line.count().get());
      }
    }
  }

  /** Builds the form. {@code sizeInAnswer} is the field that the answer uses for N, if any. */
  Form build(Optional<Field> sizeInAnswer) {
    Cases cases = layout.parseCases(file.read("cases", "one"));
    Field size = chooseSize(file.read("size", ""), sizeInAnswer);
    List<Condition> required = parseConditions("requires", size, cases);
    conditions.addAll(parseConditions("limits", size, cases));
    Form form = assemble(size, cases, required);
    if (!form.limits().maxTotals().isEmpty()) {
      conditions.addAll(impliedByTotals(form));
      form = assemble(size, cases, required);
    }
    checkUncountedList(form);
    file.moveTo("extra-text");
    if (allowsExtraText && cases.areMany()) {
      throw new BadInput(
          "extra text can only be allowed with \"cases: one\", since it would hide where each case ends");
    }
    file.moveTo("cases");
    checkClosingLine(form);
    return form;
  }

  /**
   * Returns the limits on a field and on the number of cases that follow from a limit on its sum.
   */
  private static List<Condition> impliedByTotals(Form form) {
    List<Condition> implied = new ArrayList<>();
    form.limits()
        .maxTotals()
        .forEach(
            (field, total) -> {
              long least = leastValue(form, field);
              if (least < 0 || form.limits().allowed(field, form.sizes().max()).min() < 0) {
                throw new BadInput(
                    "sum(" + field.name() + ") needs " + field.name() + " to be at least 0");
              }
              BigInteger otherCases =
                  BigInteger.valueOf(least)
                      .multiply(BigInteger.valueOf(form.caseCounts().min() - 1));
              implied.add(
                  new Condition(
                      field,
                      false,
                      Relation.AT_MOST,
                      new Expression.Constant(BigInteger.valueOf(total).subtract(otherCases)),
                      FROM_A_SUM));
              if (least > 0 && form.cases().areMany()) {
                implied.add(
                    new Condition(
                        form.cases().count(),
                        false,
                        Relation.AT_MOST,
                        new Expression.Constant(total / least),
                        FROM_A_SUM));
              }
            });
    return implied;
  }

  private static long leastValue(Form form, Field field) {
    return field == form.size()
        ? form.sizes().min()
        : form.limits().allowed(field, form.sizes().min()).min();
  }

  private static void checkUncountedList(Form form) {
    Optional<Field> count = form.list().isPresent() ? form.list().get().count() : Optional.empty();
    if (count.isPresent() && leastValue(form, count.get()) < 1) {
      throw new BadInput(
          count.get().name()
              + " must be at least 1, because an empty line cannot be told from a missing one");
    }
  }

  private List<Condition> parseConditions(String key, Field size, Cases cases) {
    return ConditionParser.parse(file.read(key, ""), layout.names(), size, cases);
  }

  private Field chooseSize(String name, Optional<Field> sizeInAnswer) {
    for (Field field : singles) {
      if (field.name().equals(name)) {
        return field;
      }
    }
    if (!name.isEmpty()) {
      throw new BadInput(
          "found " + Visible.quoted(name) + ", expected one of the single numbers of input");
    }
    if (singles.isEmpty()) {
      return addConstantSize();
    }
    return sizeInAnswer.orElse(singles.get(0));
  }

  /**
   * Adds a size field for an input that is only a list, such as "5 of a". The size is the list's
   * length.
   */
  private Field addConstantSize() {
    Field size = new Field("size", Field.Kind.NUMBER, 0);
    singles.add(size);
    Expression length = layout.listLength().orElseThrow();
    conditions.add(new Condition(size, false, Relation.AT_LEAST, length, ""));
    conditions.add(new Condition(size, false, Relation.AT_MOST, length, ""));
    return size;
  }

  private Form assemble(Field size, Cases cases, List<Condition> required) {
    // The upper limit on the size is stored separately, because --max-size replaces it.
    List<Condition> caps = new ArrayList<>();
    List<Condition> others = new ArrayList<>(required);
    for (Condition condition : conditions) {
      boolean isCap =
          condition.field() == size
              && condition.relation() == Relation.AT_MOST
              && !condition.onMagnitude()
              && !condition.dependsOnSize()
              && !condition.written().equals(FROM_A_SUM);
      (isCap ? caps : others).add(condition);
    }
    conditions.addAll(required);
    requireBounds(size, 0, /* fixedOnly= */ true);
    for (Field field : allFields) {
      if (field.kind() == Field.Kind.NAME) {
        others.add(new Condition(field, false, Relation.AT_LEAST, new Expression.Constant(1), ""));
      }
    }
    ValueSet capped = new Conditions(caps).allowed(size);
    Conditions limits = new Conditions(others);
    Sizes sizes =
        new Sizes(size, allFields, limits, capped.isEmpty() ? Long.MIN_VALUE : capped.max());
    Form form =
        new Form(
            layout.lines(),
            singles,
            size,
            cases,
            new Conditions(required),
            limits,
            sizes,
            allowsExtraText);
    checkCaseCounts(form);
    for (Field field : allFields) {
      checkRange(form, field, sizes.min());
      checkRange(form, field, sizes.max());
    }
    return form;
  }

  private void requireBounds(Field field, long size, boolean fixedOnly) {
    boolean isName = field.kind() == Field.Kind.NAME;
    boolean hasLower = isName;
    boolean hasUpper = false;
    for (Condition condition : conditions) {
      if (condition.field() == field && !(fixedOnly && condition.dependsOnSize())) {
        hasLower |= condition.givesBound(Relation.AT_LEAST, size);
        hasUpper |= condition.givesBound(Relation.AT_MOST, size);
      }
    }
    if (!hasLower || !hasUpper) {
      String missing =
          hasLower ? "an upper bound" : hasUpper ? "a lower bound" : "a lower and an upper bound";
      String name = isName ? "letters(" + field.name() + ")" : field.name();
      String ifNames =
          field.isSingle() || isName ? "" : ", or for names 1 <= letters(" + name + ") <= 10";
      throw new BadInput(
          (field.name() + " needs " + missing + " within 64 bits;")
              + (" add a condition such as 1 <= " + name + " <= 100" + ifNames));
    }
  }

  private void checkRange(Form form, Field field, long size) {
    requireBounds(field, size, /* fixedOnly= */ false);
    ValueSet allowed =
        field == form.size() ? ValueSet.between(size, size) : form.limits().allowed(field, size);
    ValueSet possible =
        switch (field.kind()) {
          case NUMBER -> field.isSingle() ? ValueSet.ALL : ValueSet.INTS;
          case CARD -> ValueSet.INTS;
          case NAME -> ValueSet.between(1, MAX_NAME_LETTERS);
          case XYEZ -> ValueSet.between(0, Xyez.MAX_VALUE);
          case RHYME -> ValueSet.between(1, Rhyme.MAX_WORDS);
        };
    if (!possible.contains(allowed.min()) || !possible.contains(allowed.max())) {
      String what = field.kind() == Field.Kind.NAME ? "the length of " : "";
      String why =
          !field.isSingle() && what.isEmpty()
              ? ", since the values of a list must fit in 32 bits"
              : "";
      throw new BadInput(what + field.name() + " must be " + possible + why);
    }
  }

  private static void checkCaseCounts(Form form) {
    if (!form.cases().areMany() && form.limits().allowed(form.cases().count()) != ValueSet.ALL) {
      throw new BadInput(
          "the number of cases has a limit, but an input has one case; add a line such as \"cases: until end\"");
    }
    if (form.caseCounts().and(ValueSet.between(1, MAX_REQUIRED_CASES)).isEmpty()) {
      throw new BadInput(
          "no number of cases from 1 to " + MAX_REQUIRED_CASES + " satisfies these conditions");
    }
  }

  /** Throws an error if a legal case could begin with the closing line. */
  private void checkClosingLine(Form form) {
    int length = form.cases().closingLine().size();
    int sizeAt = singles.indexOf(form.size());
    List<Long> sizes =
        sizeAt < length
            ? List.of(form.cases().closingNumber(sizeAt))
            : List.of(form.sizes().min(), form.sizes().max());
    for (long size : sizes) {
      boolean legal =
          length > 0
              && size >= form.sizes().min()
              && size <= form.sizes().max()
              && form.sizes().isLegal(size);
      for (int i = 0; legal && i < length; i++) {
        legal = form.limits().allowed(singles.get(i), size).contains(form.cases().closingNumber(i));
      }
      if (legal) {
        throw new BadInput(
            ("the limits allow a case that begins with " + Visible.quoted(form.closingLine()))
                + ", which is also the closing line; tighten the limits or change the closing line");
      }
    }
  }
}
