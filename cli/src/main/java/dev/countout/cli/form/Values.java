package dev.countout.cli.form;

import dev.countout.core.Balloons;
import dev.countout.core.Deck;
import java.util.List;
import java.util.stream.IntStream;

/** What one case holds: a number for each field of its form, and the list if it has one. */
public final class Values {
  private final Form form;
  private final long[] numbers;
  private final Ints list;
  private final List<String> names;

  Values(Form form, long[] numbers, Ints list, List<String> names) {
    this.form = form;
    this.numbers = numbers;
    this.list = list;
    this.names = names;
  }

  /** Returns a case whose fields are all 0, and which has no list yet. */
  public static Values blank(Form form) {
    return new Values(form, new long[form.fields().size()], IntStream::empty, List.of());
  }

  public Values with(Field field, long value) {
    long[] changed = numbers.clone();
    changed[form.fields().indexOf(field)] = field.spelling().roundDown(value);
    return new Values(form, changed, list, names);
  }

  public Values withList(Ints other) {
    return new Values(form, numbers, other, names);
  }

  public Values withNames(List<String> others) {
    return new Values(form, numbers, list, others);
  }

  public Form form() {
    return form;
  }

  public long get(Field field) {
    return numbers[form.fields().indexOf(field)];
  }

  /** Returns N. */
  public long size() {
    return get(form.size());
  }

  /** Returns the length of the list, or 0 if there is none. */
  public int length() {
    return form.listing().isPresent() ? (int) get(form.listing().get().count()) : 0;
  }

  public Ints list() {
    return list;
  }

  public List<String> names() {
    return names;
  }

  public Balloons balloons() {
    return list.toBalloons(length());
  }

  public Deck deck() {
    return list.toDeck();
  }
}
