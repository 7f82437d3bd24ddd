package dev.countout.problems.compare;

import dev.countout.queries.io.BadInput;
import java.io.IOException;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Compares a program's output with the right output. It streams both, so they may be any length.
 */
public final class Outputs {

  /**
   * The first difference between two outputs.
   *
   * @param line the line of the right output, from 1
   * @param numberInLine the position of the word in that line, from 1
   * @param expected the right word, or an empty string if the right output has ended
   * @param actual the word printed, or an empty string if the program's output has ended
   * @param expectedOffset the byte offset of the difference in the right output
   * @param actualOffset the byte offset of the difference in the program's output
   */
  public record Difference(
      long line,
      long numberInLine,
      String expected,
      String actual,
      long expectedOffset,
      long actualOffset) {}

  /** How closely an output matches the right output. */
  public enum Match {
    SAME,
    /** Only the white space differs, and the problem allows that. */
    OTHER_SPACING,
    /** The values are right, but the punctuation or the white space is not. */
    OTHER_LAYOUT,
    OTHER_VALUES;

    public boolean isRight() {
      return this == SAME || this == OTHER_SPACING;
    }
  }

  private final String separator;

  /** Makes a comparison in which the characters of a problem's separator count as punctuation. */
  public Outputs(String separator) {
    this.separator = separator;
  }

  /**
   * Compares two outputs. If {@code exact} is true, their spaces and line breaks must agree too.
   */
  public Match match(Output expected, Output actual, boolean exact) {

    if (tokenDifference(expected, actual).isPresent()) {
      boolean printedNothing = tokenDifference(Output.of(""), actual).isEmpty();
      return printedNothing || wordDifference(expected, actual).isPresent()
          ? Match.OTHER_VALUES
          : Match.OTHER_LAYOUT;
    }
    Match otherSpacing = exact ? Match.OTHER_LAYOUT : Match.OTHER_SPACING;
    return layoutDifference(expected, actual).isEmpty() ? Match.SAME : otherSpacing;
  }

  /** Returns the first token that differs, where tokens are separated by white space. */
  public static Optional<Difference> tokenDifference(Output expected, Output actual) {
    return difference(expected, actual, Outputs::isSpace, 0);
  }

  /** Returns the first number or name that differs, ignoring the punctuation between them. */
  public Optional<Difference> wordDifference(Output expected, Output actual) {
    return difference(expected, actual, this::isPunctuation, 0);
  }

  private static Optional<Difference> difference(
      Output expected, Output actual, IntPredicate isGap, long skipped) {
    try (WordScanner right = new WordScanner(expected, isGap);
        WordScanner printed = new WordScanner(actual, isGap)) {

      for (long word = 0; word < skipped; word++) {
        printed.next();
      }
      while (true) {
        String wanted = right.next();
        String got = printed.next();
        boolean beginsMidLine = skipped > 0 && right.number == 1 && printed.numberInLine > 1;
        if (!wanted.equals(got) || beginsMidLine) {
          return Optional.of(
              new Difference(
                  right.line, right.numberInLine, wanted, got, right.start, printed.start));
        }
        if (wanted.isEmpty()) {
          return Optional.empty();
        }
      }
    } catch (IOException e) {
      throw BadInput.cannotRead("an output", e);
    }
  }

  /**
   * Returns the first character that differs, ignoring carriage returns, and white space at the
   * end.
   */
  public static Optional<Difference> layoutDifference(Output expected, Output actual) {
    try (WordScanner right = new WordScanner(expected, c -> c == '\r');
        WordScanner printed = new WordScanner(actual, c -> c == '\r')) {
      while (true) {
        int wanted = right.nextCharacter();
        int got = printed.nextCharacter();
        if (wanted != got || wanted < 0) {
          Difference here = new Difference(right.line, 0, "", "", right.start, printed.start);
          return onlySpaceFollows(wanted, right) && onlySpaceFollows(got, printed)
              ? Optional.empty()
              : Optional.of(here);
        }
      }
    } catch (IOException e) {
      throw BadInput.cannotRead("an output", e);
    }
  }

  private static boolean onlySpaceFollows(int last, WordScanner rest) throws IOException {
    int c = last;
    while (isSpace(c)) {
      c = rest.nextCharacter();
    }
    return c < 0;
  }

  /** Returns whether the output is some extra lines followed by the right output. */
  public static boolean endsWithRightOutput(Output expected, Output actual) {
    try (WordScanner right = new WordScanner(expected, Outputs::isSpace);
        WordScanner printed = new WordScanner(actual, Outputs::isSpace)) {
      long extra = printed.count() - right.count();
      return extra > 0 && difference(expected, actual, Outputs::isSpace, extra).isEmpty();
    } catch (IOException e) {
      throw BadInput.cannotRead("an output", e);
    }
  }

  /** Returns how many numbers or names of a file begin in a range of bytes. */
  public long wordsBetween(Output file, long start, long end) {
    try (WordScanner words = new WordScanner(file, this::isPunctuation)) {
      long count = 0;

      while (!words.next().isEmpty() && words.start < end) {
        count += words.start >= start ? 1 : 0;
      }
      return count;
    } catch (IOException e) {
      throw BadInput.cannotRead("an output", e);
    }
  }

  private static boolean isSpace(int c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
  }

  private boolean isPunctuation(int c) {
    boolean partOfNumber = (c == '-' || c == '.') && separator.indexOf(c) < 0;
    int type = Character.getType(c);
    // Accents, the vowel signs of many scripts, and emoji can all be part of a name.
    boolean partOfName =
        type == Character.NON_SPACING_MARK
            || type == Character.COMBINING_SPACING_MARK
            || (type == Character.OTHER_SYMBOL && c != WordScanner.INVALID);
    return (c >= 0x80 && separator.indexOf(c) >= 0)
        || !(Character.isLetterOrDigit(c) || partOfNumber || partOfName);
  }
}
