package dev.countout.cli.form;

import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Source;
import dev.countout.cli.shell.Visible;
import dev.countout.cli.text.TextNumbers;
import dev.countout.cli.text.Tokenizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Reads the cases of an input according to its form, either leniently or strictly. */
public final class FormReader {
  private final Form form;
  private final Syntax syntax;
  private final Conditions conditions;
  private final CaseReader caseReader;

  private FormReader(Form form, Syntax syntax, Conditions conditions, long maxSize) {
    this.form = form;
    this.syntax = syntax;
    this.conditions = conditions;
    caseReader = new CaseReader(form, syntax, conditions, maxSize);
  }

  /**
   * Reads an input of up to {@code maxCases} cases leniently. Any separators are accepted, and only
   * the form's {@linkplain Form#required required} conditions are checked. Title lines are skipped,
   * and {@code notes} is told about them.
   */
  public static Input read(Form form, Source source, long maxCases, Consumer<String> notes) {
    Line first = form.lines().get(0);
    Field.Kind kind = first.fields().get(0).kind();
    boolean counted = form.cases().ending() == Cases.Ending.COUNTED;
    boolean beginsWithWords = !counted && (kind == Field.Kind.NAME || kind == Field.Kind.RHYME);
    Tokenizer tokens =
        beginsWithWords
            ? Tokenizer.of(source)
            : TextNumbers.open(source, notes, !counted && first.gapAfter(0, true).equals(","));
    List<Values> cases = new ArrayList<>();
    new FormReader(form, new LenientSyntax(tokens), form.required(), Long.MAX_VALUE)
        .readCases(maxCases, cases::add);
    return new Input(form, cases);
  }

  /**
   * Reads an input strictly, and passes each case to an action. Throws an error at the first place
   * where the input is not legal. {@code maxSize} replaces the problem's upper limit on the size.
   */
  public static void validate(Form form, Source source, long maxSize, Consumer<Values> action) {
    Syntax syntax = new StrictSyntax(Tokenizer.of(source));
    long count =
        new FormReader(form, syntax, form.limits(), maxSize)
            .readCases(form.caseCounts().max(), action);
    if (count < form.caseCounts().min()) {
      throw Failure.refusal(
          (source.place(1) + ": the input has " + Visible.count(count, "case"))
              + (", expected at least " + form.caseCounts().min()));
    }
  }

  /** Reads all cases, and returns how many there were. */
  private long readCases(long maxCases, Consumer<Values> action) {
    OptionalLong declared = readDeclaredCount();
    long count = 0;
    while (declared.isPresent()
        ? count < declared.getAsLong()
        : count == 0 || syntax.continues(form.cases())) {
      Optional<Values> next = readCase(count + 1);
      if (next.isEmpty()) {
        break;
      }
      if (count++ == maxCases) {
        throw syntax.tokens().current().unexpected("at most " + Visible.count(maxCases, "case"));
      }
      action.accept(next.get());
    }
    syntax.requireEnd(form.cases().areMany() ? "the last case" : "one case");
    return count;
  }

  /** Returns the number of cases, if it is known before they are read. */
  private OptionalLong readDeclaredCount() {
    if (form.cases().ending() != Cases.Ending.COUNTED) {
      return form.cases().areMany() ? OptionalLong.empty() : OptionalLong.of(1);
    }
    Field field = form.cases().count();
    ValueSet allowed = conditions.allowed(field).and(ValueSet.between(1, Long.MAX_VALUE));
    long count = syntax.number(field);
    if (!allowed.contains(count)) {
      throw syntax.tokens().current().unexpected(field.name() + ", " + allowed);
    }
    syntax.skipGap("\n");
    return OptionalLong.of(count);
  }

  private Optional<Values> readCase(long number) {
    try {
      return caseReader.read();
    } catch (Failure failure) {
      throw form.cases().areMany() ? failure.in("case " + number) : failure;
    }
  }
}
