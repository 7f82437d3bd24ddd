package dev.countout.cli.form;

import dev.countout.cli.text.Token;
import dev.countout.cli.text.Tokenizer;

/**
 * Accepts any separators between values, any way of writing a number, and any name.
 *
 * @param tokens the input
 */
record LenientSyntax(Tokenizer tokens) implements Syntax {
  /** A limit is needed because a line from a pipe might never end. */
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

  /** A comma or semicolon ends a name only if another value follows it on the same line. */
  @Override
  public Token name(ValueSet lengths, String gap) {
    return tokens.nextWord(gap.equals("\n") ? "" : ",;");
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
}
