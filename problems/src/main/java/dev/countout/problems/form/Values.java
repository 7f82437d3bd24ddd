package dev.countout.problems.form;

import dev.countout.core.Balloons;
import dev.countout.queries.text.Token;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/** The values of one case: a number for each single field, and the columns of its list. */
public final class Values implements Expression.Scope {
  private final Form form;
  private final long[] numbers;
  private final Map<Field, Ints> numberColumns;
  private final Map<Field, List<String>> nameColumns;
  private final long line;

  Values(
      Form form,
      long[] numbers,
      Map<Field, Ints> numberColumns,
      Map<Field, List<String>> nameColumns,
      long line) {
    this.form = form;
    this.numbers = numbers;
    this.numberColumns = numberColumns;
    this.nameColumns = nameColumns;
    this.line = line;
  }

  /** Returns a case of the given size. Its other fields are 0, and it has no list yet. */
  public static Values ofSize(Form form, long size) {
    return new Values(form, new long[form.fields().size()], Map.of(), Map.of(), 0)
        .with(form.size(), size);
  }

  public Values with(Field field, long value) {
    long[] changed = numbers.clone();
    changed[field.index()] = value;
    return new Values(form, changed, numberColumns, nameColumns, 0);
  }

  public Values withNumbers(Field column, Ints values) {
    Map<Field, Ints> changed = new HashMap<>(numberColumns);
    changed.put(column, values);
    return new Values(form, numbers, changed, nameColumns, 0);
  }

  public Values withNames(Field column, List<String> names) {
    Map<Field, List<String>> changed = new HashMap<>(nameColumns);
    changed.put(column, names);
    return new Values(form, numbers, numberColumns, changed, 0);
  }

  public Form form() {
    return form;
  }

  @Override
  public long get(Field field) {
    return numbers[field.index()];
  }

  public long size() {
    return get(form.size());
  }

  /** Returns the line of the input on which this case begins, or 0 if the case was generated. */
  public long line() {
    return line;
  }

  /** Returns the number of entries in the list, or 0 if there is no list. */
  public int listLength() {
    if (form.list().isEmpty()) {
      return 0;
    }
    BigInteger length = form.list().get().length().orElseThrow().evaluate(this);
    String what = "the length of the list of " + form.columns().get(0).name();
    return (int) Token.ofValue(what, length).within("a length", 0, Balloons.MAX_SIZE);
  }

  public Ints numbers(Field column) {
    return numberColumns.get(column);
  }

  /** Returns the numbers of a column as a sequential stream. */
  public IntStream stream(Field column) {
    IntSupplier next = numbers(column).read();
    return IntStream.range(0, listLength()).map(index -> next.getAsInt());
  }

  public List<String> names(Field column) {
    return nameColumns.get(column);
  }
}
