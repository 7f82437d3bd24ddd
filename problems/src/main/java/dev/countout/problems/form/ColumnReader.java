package dev.countout.problems.form;

import dev.countout.queries.text.Token;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/** Reads and stores the values in one column of a list. */
final class ColumnReader {
  private final Field field;
  private final ValueSet allowed;
  private final int length;
  private final Syntax syntax;
  private final IntArrayList numbers = new IntArrayList();
  private final NameList names = new NameList();
  private final BitSet cardsSeen = new BitSet();

  /** {@code length} is the number of entries, or 0 if that is not known in advance. */
  ColumnReader(Field field, ValueSet allowed, int length, Syntax syntax) {
    this.field = field;
    this.allowed =
        allowed.and(field.kind() == Field.Kind.CARD ? ValueSet.between(1, length) : ValueSet.INTS);
    this.length = length;
    this.syntax = syntax;
  }

  /**
   * Adds this column to the map for numbers or the map for names. The map holds a live view, so it
   * also has the values that are read later.
   */
  void addTo(Map<Field, Ints> numberColumns, Map<Field, List<String>> nameColumns) {
    if (field.kind() == Field.Kind.NAME) {
      nameColumns.put(field, names);
    } else {
      numberColumns.put(field, Ints.of(numbers::getInt));
    }
  }

  /**
   * Reads this column's value in one entry of the list. {@code entry} counts from 1, and {@code
   * gap} is the text that follows the value in the layout.
   */
  void readEntry(int entry, String gap) {
    if (field.kind() == Field.Kind.NAME) {
      readName(entry, gap);
    } else {
      readNumber(entry);
    }
  }

  private void readName(int entry, String gap) {
    Token name = syntax.name(allowed, gap);
    if (name.isMissing() || !allowed.contains(name.text().length())) {
      throw name.unexpected(
          describe(entry) + (name.isMissing() ? "" : ", whose length is " + allowed));
    }
    names.append(name.text());
  }

  private void readNumber(int entry) {
    long number = syntax.number(field);
    if (!allowed.contains(number)) {
      throw syntax.tokens().current().unexpected(describe(entry) + ", " + allowed);
    }
    if (field.kind() == Field.Kind.CARD) {
      if (cardsSeen.get((int) number)) {
        throw syntax.tokens().current().unexpected("a card that is not in the deck already");
      }
      cardsSeen.set((int) number);
    }
    numbers.add((int) number);
  }

  private String describe(int entry) {
    return field.name() + " " + entry + (length > 0 ? " of " + length : "");
  }
}
