package dev.countout.cli.form;

import dev.countout.cli.text.Numbers;
import dev.countout.cli.text.Token;
import dev.countout.core.Balloons;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads an input by its form, leniently: any separators will do, and only the bounds of meaning
 * hold. {@link StrictReader} overrides the methods at the end, and so takes the same walk.
 */
public sealed class FormReader permits StrictReader {
  /** A line of words might never end. */
  private static final int MAX_WORDS = 1_000_000;

  final Form form;
  final Numbers tokens;
  private final long mostCases;

  FormReader(Form form, Numbers tokens, long mostCases) {
    this.form = form;
    this.tokens = tokens;
    this.mostCases = mostCases;
  }

  /** Reads a whole input of up to {@code mostCases} cases. */
  public static Input read(Form form, Numbers tokens, long mostCases) {
    return new Input(form, new FormReader(form, tokens, mostCases).cases());
  }

  /** Reads the whole input of a form that has one case. */
  public static Values readOne(Form form, Numbers tokens) {
    return new FormReader(form, tokens, 1).cases().get(0);
  }

  final List<Values> cases() {
    long declared = form.cases() == Form.Cases.ONE ? 1 : -1;
    if (form.cases() == Form.Cases.COUNTED) {
      declared = checked(form.count(), number(form.count()), 0);
      gap('\n');
    }
    List<Values> cases = new ArrayList<>();
    while (declared >= 0 ? cases.size() < declared : cases.isEmpty() || mayGoOn()) {
      long first = number(form.fields().get(0));
      if (first == 0 && form.cases() == Form.Cases.UNTIL_ZEROS) {
        restOfZeros();
        break;
      }
      if (cases.size() == mostCases) {
        throw tokens.current().unexpected("at most " + mostCases + " cases");
      }
      cases.add(restOfCase(first));
    }
    end(form.cases() == Form.Cases.ONE ? "one case" : "the last case");
    return cases;
  }

  private void restOfZeros() {
    for (int i = 1; i < form.fields().size() && mayGoOn(); i++) {
      gap(' ');
      if (number(form.fields().get(i)) != 0) {
        throw tokens.current().unexpected("0, since a line that begins with 0 ends the input");
      }
    }
    gap('\n');
  }

  private Values restOfCase(long first) {
    List<Field> fields = form.fields();
    long[] numbers = new long[fields.size()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = checked(fields.get(i), i == 0 ? first : number(fields.get(i)), numbers[0]);
      gap(form.gapAfter(i));
    }
    Values line = new Values(form, numbers, null, List.of());
    return form.listing().isPresent() ? new ListReader(this, line).read() : line;
  }

  private long checked(Field field, long value, long n) {
    boolean countsList = form.listing().isPresent() && form.listing().get().count() == field;
    long most = Math.min(most(field, n), countsList ? Balloons.MAX_SIZE : Long.MAX_VALUE);
    if (value < least(field) || value > most) {
      throw tokens.current().outside(field.name(), least(field), most);
    }
    return value;
  }

  /** Moves to the number that should be there, and returns it or {@link Numbers#NONE}. */
  long number(Field field) {
    if (field.spelling() == Spelling.DIGITS) {
      return tokens.advance();
    }
    if (field.spelling() == Spelling.XYEZ) {
      return Spelling.readXyez(tokens.next(), /* strict= */ false);
    }
    long words = 0;
    do {
      Token word = tokens.nextWord();
      if (word.isMissing() || ++words > MAX_WORDS) {
        throw word.unexpected("a " + field.name() + " of 1 to " + MAX_WORDS + " words");
      }
    } while (tokens.hasMoreOnLine());
    return words;
  }

  Token name(int letters) {
    return tokens.nextWord();
  }

  /** Moves past what the judge writes as this one character. */
  void gap(char written) {}

  long least(Field field) {
    return field.floor();
  }

  long most(Field field, long n) {
    return field.ceiling(n);
  }

  /** Returns whether the input goes on, where it is free to end. */
  boolean mayGoOn() {
    return tokens.hasMore();
  }

  void end(String complete) {
    tokens.requireEnd(complete);
  }
}
