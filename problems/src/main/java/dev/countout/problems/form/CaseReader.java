package dev.countout.problems.form;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.HeapTooSmall;
import dev.countout.queries.io.Visible;
import dev.countout.queries.text.Numbers;
import dev.countout.queries.text.Tokenizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads one case after another, and checks each value against its conditions. */
final class CaseReader {
  /** The most entries of an uncounted list. The limit stops a piped line that never ends. */
  private static final int MAX_UNCOUNTED = 2_000_000;

  private final Form form;
  private final Syntax syntax;
  private final Tokenizer tokens;
  private final Conditions conditions;
  private final long maxSize;

  /** The numbers of the closing line, or none if the input has no closing line. */
  private final long[] closing;

  /**
   * Whether the size is read from the input. If the layout is only a list, the size is a constant.
   */
  private final boolean readsSize;

  // The case that is being read.
  private long[] numbers;
  private Map<Field, Ints> numberColumns;
  private Map<Field, List<String>> nameColumns;
  private long firstLine;
  private boolean sizeIsKnown;

  CaseReader(Form form, Syntax syntax, Conditions conditions, long maxSize) {
    this.form = form;
    this.syntax = syntax;
    this.conditions = conditions;
    this.maxSize = maxSize;
    tokens = syntax.tokens();
    closing = new long[form.cases().closingLine().size()];
    for (int i = 0; i < closing.length; i++) {
      closing[i] = form.cases().closingNumber(i);
    }
    readsSize =
        form.lines().size() > 1 || form.list().isEmpty() || form.list().get().count().isPresent();
  }

  /** Reads the next case, or reads the closing line and returns nothing. */
  Optional<Values> read() {
    numbers = new long[form.fields().size()];
    numbers[form.size().index()] = form.sizes().min();
    numberColumns = Map.of();
    nameColumns = Map.of();
    firstLine = 0;
    sizeIsKnown = !readsSize;
    for (int i = 0; i < form.lines().size(); i++) {
      Line line = form.lines().get(i);
      if (line.isList()) {
        readList(line);
      } else if (!readFields(line, i == 0 && closing.length > 0)) {
        return Optional.empty();
      }
    }
    return Optional.of(values());
  }

  private Values values() {
    return new Values(form, numbers, numberColumns, nameColumns, firstLine);
  }

  /** Reads a line of single numbers. Returns false if it turns out to be the closing line. */
  private boolean readFields(Line line, boolean mayBeClosing) {
    boolean matchesClosing = mayBeClosing;
    boolean mustBeClosing = false;
    for (int i = 0; i < line.fields().size(); i++) {
      Field field = line.fields().get(i);
      long value = syntax.number(field);
      recordFirstLine();
      matchesClosing = matchesClosing && isClosingValue(i, value);
      if (matchesClosing) {
        if (i == closing.length - 1 || !syntax.continues(form.cases())) {
          syntax.skipGap("\n");
          return false;
        }
        mustBeClosing |= !isWithinLimits(field, value);
      } else if (mustBeClosing) {
        throw tokens
            .current()
            .unexpected(
                closing[i] + ", since a line that begins with " + closing[0] + " ends the input");
      }
      Optional<String> expected = mustBeClosing ? Optional.empty() : store(field, value);
      if (expected.isPresent()) {
        throw tokens.current().unexpected(expected.get());
      }
      syntax.skipGap(line.gapAfter(i, true));
    }
    return true;
  }

  private boolean isClosingValue(int position, long value) {
    return value == closing[position]
        && (value != Numbers.NONE
            || tokens.current().text().equalsIgnoreCase(form.cases().closingLine().get(position)));
  }

  private boolean isWithinLimits(Field field, long value) {
    return field == form.size()
        ? form.sizes().isLegal(value)
        : form.limits().allowed(field).contains(value);
  }

  private void recordFirstLine() {
    if (firstLine == 0) {
      firstLine = tokens.line();
    }
  }

  /** Stores a single number. Returns what was expected instead, if it breaks a condition. */
  private Optional<String> store(Field field, long value) {
    numbers[field.index()] = value;
    if (field != form.size()) {
      return allowed(field).contains(value)
          ? Optional.empty()
          : Optional.of(field.name() + ", " + allowed(field));
    }
    if (!conditions.allowed(field).contains(value) || value > maxSize) {
      return Optional.of(
          field.name()
              + ", "
              + conditions.allowed(field).and(ValueSet.between(Long.MIN_VALUE, maxSize)));
    }
    Optional<String> broken = conditions.brokenBySize(field, value);
    if (broken.isPresent()) {
      return Optional.of(
          "a value of "
              + field.name()
              + " that meets the condition "
              + Visible.quoted(broken.get()));
    }
    sizeIsKnown = true;
    checkValuesBeforeSize();
    return Optional.empty();
  }

  private ValueSet allowed(Field field) {
    return sizeIsKnown
        ? conditions.allowed(field, numbers[form.size().index()])
        : conditions.allowed(field);
  }

  /**
   * Checks the values that came before the size in the input. Their bounds may depend on the size,
   * so they could not be fully checked earlier.
   */
  private void checkValuesBeforeSize() {
    for (int i = 0; i < form.size().index(); i++) {
      checkEarlier(form.fields().get(i), numbers[i]);
    }
    if (!numberColumns.isEmpty() || !nameColumns.isEmpty()) {
      for (Field column : form.columns()) {
        IntStream entries =
            column.kind() == Field.Kind.NAME
                ? values().names(column).stream().mapToInt(String::length)
                : values().stream(column);
        entries.forEach(value -> checkEarlier(column, value));
      }
    }
  }

  private void checkEarlier(Field field, long value) {
    if (!allowed(field).contains(value)) {
      String name =
          field.kind() == Field.Kind.NAME ? "letters(" + field.name() + ")" : field.name();
      throw tokens
          .current()
          .unexpected(
              ("a value of " + form.size().name() + " that allows " + name + " = " + value)
                  + ("; with this one, expected " + name + ", " + allowed(field)));
    }
  }

  private void readList(Line list) {
    int length;
    try {
      length = list.count().isPresent() ? 0 : values().listLength();
    } catch (BadInput badLength) {
      throw tokens.current().error(badLength.getMessage());
    }
    numberColumns = new HashMap<>();
    nameColumns = new HashMap<>();
    List<ColumnReader> columns = new ArrayList<>();
    for (Field field : list.fields()) {
      ColumnReader column = new ColumnReader(field, allowed(field), length, syntax);
      columns.add(column);
      column.addTo(numberColumns, nameColumns);
    }
    if (list.count().isPresent()) {
      readUncounted(list, list.count().get(), columns);
      return;
    }
    for (int entry = 1; entry <= length; entry++) {
      if (entry == HeapTooSmall.CHECK_AT_ENTRY) {
        HeapTooSmall.check(length, columns.size());
      }
      readEntry(list, columns, entry, entry == length);
      syntax.skipGap(entry == length ? "\n" : list.entryGap());
    }
    syntax.skipGap(length == 0 ? list.emptyList() : "");
  }

  /** Reads one entry of a list, but not the gap after it. */
  private void readEntry(Line list, List<ColumnReader> columns, int entry, boolean isLast) {
    for (int i = 0; i < columns.size(); i++) {
      String gap = list.gapAfter(i, isLast);
      try {
        columns.get(i).readEntry(entry, gap);
      } catch (BadInput failure) {
        throw i > 0 && list.fields().get(i - 1).kind() == Field.Kind.NAME
            ? afterName(failure)
            : failure;
      }
      recordFirstLine();
      if (i < columns.size() - 1) {
        syntax.skipGap(gap);
      }
    }
  }

  /**
   * Adds the likely cause to an error in the value after a name, if punctuation cut that name
   * short.
   */
  private BadInput afterName(BadInput failure) {
    if (tokens.wordStop().isEmpty()) {
      return failure;
    }
    String mark =
        switch (tokens.wordStop().getAsInt()) {
          case ',' -> "a comma";
          case ';' -> "a semicolon";
          default -> "a quotation mark";
        };
    return new BadInput(
        failure.getMessage()
            + "; the name before it ends at "
            + mark
            + ", so a name cannot contain one");
  }

  private void readUncounted(Line list, Field count, List<ColumnReader> columns) {
    int entries = 0;
    do {
      if (entries == MAX_UNCOUNTED) {
        throw tokens.current().error("the line has over " + MAX_UNCOUNTED + " values");
      }
      readEntry(list, columns, ++entries, /* isLast= */ false);
    } while (syntax.lineContinues());
    Optional<String> expected = store(count, entries);
    if (expected.isPresent()) {
      throw tokens
          .current()
          .error(
              "the line has " + Visible.count(entries, "value") + ", expected " + expected.get());
    }
    syntax.skipGap("\n");
  }
}
