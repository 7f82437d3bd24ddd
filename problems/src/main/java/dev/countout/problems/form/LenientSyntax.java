package dev.countout.problems.form;

import dev.countout.queries.text.Token;
import dev.countout.queries.text.Tokenizer;

/**
 * Accepts any separators between values, any way of writing a number, and any name.
 *
 * @param tokens the input
 */
record LenientSyntax(Tokenizer tokens) implements Syntax {
  /** The maximum number of words in a rhyme. The limit stops a piped line that never ends. */
  private static final int MAX_RHYME_WORDS = 1_000_000;

  @Override
  public long number(Field field) {
    return switch (field.kind()) {
      case XYEZ -> Xyez.read(tokens.next(), /* strict= */ false);
      case RHYME -> countWords(field);
      case NUMBER, NAME, CARD -> tokens.advance();
    };
  }

  private long countWords(Field field) {
    long words = 0;
    do {
      Token word = tokens.nextWord("");
      if (word.isMissing() || ++words > MAX_RHYME_WORDS) {
        throw word.unexpected("a " + field.name() + " of 1 to " + MAX_RHYME_WORDS + " words");
      }
    } while (tokens.hasMoreOnLine());
    return words;
  }

  /**
   * Reads a name. A comma or semicolon ends the name only if the layout has another value after it
   * on the same line.
   */
  @Override
  public Token name(ValueSet lengths, String gap) {
    return tokens.nextWord(gap.equals("\n") ? "" : ",;\"");
  }

  @Override
  public void skipGap(String gap) {}

  @Override
  public boolean continues(Cases cases) {
    return tokens.hasMore();
  }

  @Override
  public void requireEnd(String complete) {
    tokens.requireEnd(complete);
  }

  @Override
  public boolean lineContinues() {
    return tokens.hasMoreOnLine();
  }
}
