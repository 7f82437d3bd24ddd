package dev.countout.problems.form;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Source;
import dev.countout.queries.io.Visible;
import dev.countout.queries.text.Tokenizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Reads the cases of an input one after another, and checks how many there are. */
public final class FormReader {
  /**
   * The limits on piped cases that are kept in memory. A case with a list takes about 700 bytes
   * besides its values. Input within both limits fits in a heap of 512 MB.
   */
  private static final long MAX_KEPT_LISTS = 200_000;

  private static final long MAX_KEPT_BYTES = 50 << 20;

  private final Form form;
  private final Source source;
  private final Syntax syntax;
  private final Conditions conditions;
  private final CaseReader caseReader;

  /** The number of cases that the input may have. */
  private final ValueSet allowedCounts;

  /** The number of cases, if it is known before they are read. */
  private OptionalLong declaredCount = OptionalLong.empty();

  private long count;
  private final Totals totals;

  private FormReader(
      Form form,
      Source source,
      Syntax syntax,
      Conditions conditions,
      long maxSize,
      ValueSet allowedCounts) {
    this.form = form;
    this.source = source;
    this.syntax = syntax;
    this.allowedCounts = allowedCounts;
    caseReader = new CaseReader(form, syntax, conditions, maxSize);
    this.conditions = conditions;
    totals = new Totals(conditions);
  }

  /** Returns the reader that {@link LenientReader} uses. */
  static FormReader lenient(Form form, Source source, Tokenizer tokens, long maxCases) {
    return new FormReader(
        form,
        source,
        new LenientSyntax(tokens),
        form.required(),
        Long.MAX_VALUE,
        ValueSet.between(0, maxCases));
  }

  /**
   * Returns a reader that throws an error at the first place where the input is not exactly legal.
   * {@code maxSize} replaces the problem's upper limit on the size.
   */
  public static FormReader strict(Form form, Source source, long maxSize) {
    Syntax syntax = new StrictSyntax(Tokenizer.of(source));
    return new FormReader(form, source, syntax, form.limits(), maxSize, form.caseCounts());
  }

  /** Reads all the remaining cases into memory. */
  public Input readAll() {
    List<Values> cases = new ArrayList<>();
    forEach(cases::add);
    return new Input(form, cases);
  }

  /** Passes each remaining case to an action, and keeps none of them. */
  public void forEach(Consumer<Values> action) {
    for (Optional<Values> next = next(); next.isPresent(); next = next()) {
      action.accept(next.get());
    }
  }

  /**
   * Reads the next case. After the last case, it checks the end of the input and returns nothing.
   */
  private Optional<Values> next() {
    if (count == 0) {
      declaredCount = readDeclaredCount();
    }
    boolean continues =
        declaredCount.isPresent()
            ? count < declaredCount.getAsLong()
            : count == 0 || syntax.continues(form.cases());
    Optional<Values> next = continues ? readCase() : Optional.empty();
    if (next.isEmpty()) {
      checkEnd();
    } else if (++count > allowedCounts.max()) {
      throw syntax
          .tokens()
          .current()
          .unexpected("at most " + Visible.count(allowedCounts.max(), "case"));
    }
    return next;
  }

  private void checkEnd() {
    syntax.requireEnd(form.cases().areMany() ? "the last case" : "one case");
    if (count < allowedCounts.min()) {
      throw new BadInput(
          (source.place(1) + ": the input has " + Visible.count(count, "case"))
              + (", expected at least " + allowedCounts.min()));
    }
  }

  private OptionalLong readDeclaredCount() {
    if (form.cases().ending() != Cases.Ending.COUNTED) {
      return form.cases().areMany() ? OptionalLong.empty() : OptionalLong.of(1);
    }
    Field field = form.cases().count();
    ValueSet allowed = conditions.allowed(field).and(ValueSet.between(1, Long.MAX_VALUE));
    long declared = syntax.number(field);
    if (!allowed.contains(declared)) {
      throw syntax.tokens().current().unexpected(field.name() + ", " + allowed);
    }
    syntax.skipGap("\n");
    return OptionalLong.of(declared);
  }

  /**
   * A strict reader keeps no cases. A lenient one does, and --no-limit raises its maximum count.
   */
  private void checkPipeLength() {
    if (syntax instanceof StrictSyntax) {
      source.checkPipeLength(count, "cases");
    } else if (allowedCounts.max() <= Source.MAX_PIPED_ENTRIES) {
      source.checkPipeLength(
          count,
          "cases",
          form.list().isPresent() ? MAX_KEPT_LISTS : Long.MAX_VALUE,
          MAX_KEPT_BYTES);
    }
  }

  private Optional<Values> readCase() {
    checkPipeLength();
    try {
      Optional<Values> values = caseReader.read();
      Optional<Field> over = values.isPresent() ? totals.add(values.get()) : Optional.empty();
      if (over.isPresent()) {
        throw new BadInput(
            source.place(values.get().line())
                + ": the sum of "
                + over.get().name()
                + " over the cases is now above its limit of "
                + conditions.maxTotals().get(over.get()));
      }
      return values;
    } catch (BadInput failure) {
      throw form.cases().areMany() ? failure.in("case " + (count + 1)) : failure;
    }
  }
}
