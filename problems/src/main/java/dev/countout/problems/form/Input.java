package dev.countout.problems.form;

import dev.countout.queries.io.Sink;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntSupplier;

/**
 * A whole input.
 *
 * @param form its layout
 * @param cases its cases
 */
public record Input(Form form, List<Values> cases) {
  /** Returns the largest size of any case. */
  public long size() {
    return cases.stream().mapToLong(Values::size).max().orElse(0);
  }

  /**
   * Returns the number of cases plus the number of list entries. This is a rough measure of how
   * long the input's text is.
   */
  public long length() {
    return cases.stream().mapToLong(values -> 1L + values.listLength()).sum();
  }

  public String text() {
    return Sink.capture(this::write);
  }

  /** Writes the input exactly as an online judge would give it. */
  public void write(Sink out) {
    if (form.cases().ending() == Cases.Ending.COUNTED) {
      out.text(cases.size() + "\n");
    }
    for (Values values : cases) {
      for (Line line : form.lines()) {
        if (line.isList()) {
          writeList(line, values, out);
        } else {
          writeFields(line, values, out);
        }
      }
    }
    if (form.cases().ending() == Cases.Ending.CLOSING_LINE) {
      out.text(form.closingLine() + "\n");
    }
  }

  private static void writeFields(Line line, Values values, Sink out) {
    for (int i = 0; i < line.fields().size(); i++) {
      Field field = line.fields().get(i);
      out.text(field.write(values.get(field))).text(line.gapAfter(i, true));
    }
  }

  private static void writeList(Line list, Values values, Sink out) {
    List<Runnable> columns =
        list.fields().stream().map(column -> columnWriter(column, values, out)).toList();
    int length = values.listLength();
    for (int entry = 1; entry <= length; entry++) {
      for (int i = 0; i < columns.size(); i++) {
        columns.get(i).run();
        out.text(list.gapAfter(i, entry == length));
      }
    }
    out.text(length == 0 ? list.emptyList() : "");
  }

  /** Returns an action that writes the next value of a column each time that it is run. */
  private static Runnable columnWriter(Field column, Values values, Sink out) {
    if (column.kind() == Field.Kind.NAME) {
      Iterator<String> names = values.names(column).iterator();
      return () -> out.text(names.next());
    }
    IntSupplier numbers = values.numbers(column).read();
    return () -> writeNumber(numbers.getAsInt(), out);
  }

  private static void writeNumber(int number, Sink out) {
    if (number == Integer.MIN_VALUE) {
      out.text(Integer.toString(number));
    } else {
      out.text(number < 0 ? "-" : "").number(Math.abs(number));
    }
  }
}
