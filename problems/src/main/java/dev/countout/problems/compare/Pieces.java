package dev.countout.problems.compare;

import dev.countout.queries.io.BadInput;
import java.io.IOException;
import java.util.function.IntPredicate;

/**
 * Splits an output into whole numbers and runs of letters, in constant memory. A minus sign
 * directly before digits is part of the number, unless it follows a digit or a letter, as in {@code
 * 2-4-3-1}. A terminal's colour codes are left out.
 */
final class Pieces {
  private static final int ESCAPE = 0x1B;

  /** The rest of a longer piece is dropped. No value is this long. */
  private static final int MAX_LENGTH = 20_000;

  /** Receives the pieces. */
  @FunctionalInterface
  interface Listener {
    /** {@code adjoins} is true if only spaces and commas lie between this piece and the last. */
    void piece(String text, boolean adjoins);
  }

  private final WordScanner characters;
  private int current;

  private Pieces(WordScanner characters) {
    this.characters = characters;
  }

  static void read(Output output, Listener listener) {
    try (WordScanner characters = new WordScanner(output, c -> false)) {
      new Pieces(characters).readAll(listener);
    } catch (IOException e) {
      throw BadInput.cannotRead("an output", e);
    }
  }

  private void readAll(Listener listener) throws IOException {
    boolean adjoins = false;
    boolean followsPiece = false;
    advance();
    while (current >= 0) {
      String piece = "";
      if (isDigit(current) || isLetter(current)) {
        piece = readWhile(isDigit(current) ? Pieces::isDigit : Pieces::isLetter);
      } else {
        int mark = current;
        advance();
        if ((mark == '-' || mark == '−') && !followsPiece && isDigit(current)) {
          piece = "-" + readWhile(Pieces::isDigit);
        } else {
          adjoins &= mark == ' ' || mark == '\t' || mark == ',';
        }
      }
      followsPiece = !piece.isEmpty();
      if (followsPiece) {
        listener.piece(piece, adjoins);
        adjoins = true;
      }
    }
  }

  private String readWhile(IntPredicate belongs) throws IOException {
    StringBuilder piece = new StringBuilder();
    while (current >= 0 && belongs.test(current)) {
      if (piece.length() < MAX_LENGTH) {
        piece.appendCodePoint(current);
      }
      advance();
    }
    return piece.toString();
  }

  /** Moves on one character. A code such as ESC [1;32m is skipped, up to its final letter. */
  private void advance() throws IOException {
    current = characters.nextCharacter();
    while (current == ESCAPE) {
      current = characters.nextCharacter();
      if (current == '[' || current == '(') {
        do {
          current = characters.nextCharacter();
        } while (current >= ' ' && current < '@');
        current = characters.nextCharacter();
      }
    }
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  /** Accents and the vowel signs of many scripts count as letters. */
  private static boolean isLetter(int c) {
    int type = Character.getType(c);
    return Character.isLetter(c)
        || type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.ENCLOSING_MARK;
  }
}
