package dev.countout.cli.form;

import dev.countout.cli.shell.Sink;
import java.util.Iterator;
import java.util.List;
import java.util.PrimitiveIterator;

/**
 * A whole input.
 *
 * @param form its layout
 * @param cases its cases
 */
public record Input(Form form, List<Values> cases) {
  public static Input of(Values only) {
    return new Input(only.form(), List.of(only));
  }

  /** Returns the largest N of any case. */
  public long size() {
    return cases.stream().mapToLong(Values::size).max().orElse(0);
  }

  /** Returns the cases and the entries of their lists together, which its text grows with. */
  public long length() {
    return cases.stream().mapToLong(values -> 1L + values.length()).sum();
  }

  public String text() {
    return Sink.capture(this::write);
  }

  /** Writes the input as the judge gives it. */
  public void write(Sink out) {
    if (form.cases() == Form.Cases.COUNTED) {
      out.text(cases.size() + "\n");
    }
    for (Values values : cases) {
      writeFields(values, out);
      form.listing().ifPresent(listing -> writeList(listing, values, out));
    }
    if (form.cases() == Form.Cases.UNTIL_ZEROS) {
      writeFields(Values.blank(form), out);
    }
  }

  private void writeFields(Values values, Sink out) {
    for (int i = 0; i < form.fields().size(); i++) {
      Field field = form.fields().get(i);
      out.text(field.spelling().write(values.get(field)) + form.gapAfter(i));
    }
  }

  private static void writeList(Listing listing, Values values, Sink out) {
    Iterator<String> names = values.names().iterator();
    if (listing.kind() == Listing.Kind.NONE) {
      names.forEachRemaining(name -> out.text(name + "\n"));
    } else if (listing.hasNames()) {
      values.list().stream().forEachOrdered(number -> out.text(names.next() + " " + number + "\n"));
    } else {
      PrimitiveIterator.OfInt numbers = values.list().stream().iterator();
      out.text(Integer.toString(numbers.nextInt()));
      numbers.forEachRemaining((int number) -> writeSpaced(number, out));
      out.text("\n");
    }
  }

  private static void writeSpaced(int number, Sink out) {
    if (number == Integer.MIN_VALUE) {
      out.text(" " + number);
    } else {
      out.number(number < 0 ? '-' << Byte.SIZE | ' ' : ' ', Math.abs(number));
    }
  }
}
