package dev.countout.cli.form;

import dev.countout.cli.shell.Source;
import dev.countout.cli.text.Numbers;
import dev.countout.cli.text.Token;
import dev.countout.cli.text.Tokenizer;

/**
 * Accepts an input only as a judge would write it: single spaces, a line feed after each line,
 * numbers with no plus or leading zero, every cap kept, and nothing more.
 */
public final class StrictReader extends FormReader {
  private final Tokenizer text;
  private final long maxSize;

  private StrictReader(Form form, Tokenizer text, long maxSize) {
    super(form, text, form.count().most());
    this.text = text;
    this.maxSize = maxSize;
  }

  /** Reads an input whose N is capped at {@code maxSize}, or refuses its first violation. */
  public static Input validate(Form form, Source source, long maxSize) {
    return new Input(form, new StrictReader(form, Tokenizer.of(source), maxSize).cases());
  }

  @Override
  long number(Field field) {
    text.requireTokenHere(field.name());
    if (field.spelling() != Spelling.DIGITS) {
      return field.spelling() == Spelling.XYEZ
          ? Spelling.readXyez(text.next(), /* strict= */ true)
          : words();
    }
    long value = super.number(field);
    if (value != Numbers.NONE && !text.current().text().equals(Long.toString(value))) {
      throw text.current().unexpected("it written as " + value);
    }
    return value;
  }

  private long words() {
    long words = 1;
    for (int length = name(Spelling.MAX_LINE).text().length(); text.skipIf(' '); words++) {
      length += 1 + name(Spelling.MAX_LINE).text().length();
      if (length > Spelling.MAX_LINE) {
        throw text.current().unexpected("a line of at most " + Spelling.MAX_LINE + " characters");
      }
    }
    return words;
  }

  @Override
  Token name(int letters) {
    text.requireTokenHere("a name");
    Token name = super.name(letters);
    if (name.text().length() > letters || !name.text().chars().allMatch(StrictReader::isLetter)) {
      throw name.unexpected("a word of at most " + letters + " ASCII letters");
    }
    return name;
  }

  private static boolean isLetter(int c) {
    return c < 0x80 && Character.isLetter(c);
  }

  @Override
  void gap(char written) {
    text.skipExactly(written);
  }

  @Override
  long least(Field field) {
    return field.least();
  }

  @Override
  long most(Field field, long n) {
    return field == form.size() ? maxSize : field.most(n);
  }

  @Override
  boolean mayGoOn() {
    return form.cases() == Form.Cases.UNTIL_ZEROS || !text.isAtEnd();
  }

  @Override
  void end(String complete) {
    text.skipExactly(Tokenizer.END);
  }
}
