package dev.countout.problems.form;

import dev.countout.queries.text.Numbers;
import dev.countout.queries.text.Token;
import dev.countout.queries.text.Tokenizer;

/**
 * Accepts an input only as an online judge would write it: single spaces, a line feed after each
 * line, numbers with no plus sign or leading zero, names of ASCII letters, and nothing more.
 *
 * @param tokens the input
 */
record StrictSyntax(Tokenizer tokens) implements Syntax {
  @Override
  public long number(Field field) {
    tokens.requireTokenHere(field.name());
    return switch (field.kind()) {
      case XYEZ -> Xyez.read(tokens.next(), /* strict= */ true);
      case RHYME -> countWords();
      case NUMBER, NAME, CARD -> plainNumber();
    };
  }

  private long plainNumber() {
    long value = tokens.advance();
    if (value != Numbers.NONE && !tokens.current().text().equals(Long.toString(value))) {
      throw tokens.current().unexpected("it written as " + value);
    }
    return value;
  }

  private long countWords() {
    ValueSet lengths = ValueSet.between(1, Rhyme.MAX_LENGTH);
    long words = 1;
    for (int length = name(lengths, " ").text().length(); tokens.skipIf(' '); words++) {
      length += 1 + name(lengths, " ").text().length();
      if (length > Rhyme.MAX_LENGTH) {
        throw tokens.current().unexpected("a line of at most " + Rhyme.MAX_LENGTH + " characters");
      }
    }
    return words;
  }

  @Override
  public Token name(ValueSet lengths, String gap) {
    tokens.requireTokenHere("a name");
    Token name = tokens.nextWord(gap.strip());
    boolean letters = name.text().chars().allMatch(c -> c < 0x80 && Character.isLetter(c));
    if (!letters || !lengths.contains(name.text().length())) {
      String atLeast = lengths.min() > 1 ? "at least " + lengths.min() + " and " : "";
      throw name.unexpected("a word of " + atLeast + "at most " + lengths.max() + " ASCII letters");
    }
    return name;
  }

  @Override
  public void skipGap(String gap) {
    for (int i = 0; i < gap.length(); i++) {
      tokens.skipExactly(gap.charAt(i));
    }
  }

  @Override
  public boolean continues(Cases cases) {
    return cases.ending() == Cases.Ending.CLOSING_LINE || !tokens.isAtEnd();
  }

  @Override
  public void requireEnd(String complete) {
    tokens.skipExactly(Tokenizer.END);
  }

  @Override
  public boolean lineContinues() {
    return tokens.skipIf(' ');
  }
}
