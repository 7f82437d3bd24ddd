package dev.countout.bench.judge;

import dev.countout.cli.problem.Problem;
import dev.countout.cli.shell.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Compares a program's output with the right output. It streams both, so they may be any length.
 */
final class Outputs {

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
  record Difference(
      long line,
      long numberInLine,
      String expected,
      String actual,
      long expectedOffset,
      long actualOffset) {}

  private final String separator;

  /** Makes a comparison in which the characters of the problem's separator count as punctuation. */
  Outputs(Problem problem) {
    separator = problem.output().separator();
  }

  Verdict verdict(Path expected, Path actual, boolean exact) {
    if (tokenDifference(expected, actual).isPresent()) {
      return wordDifference(expected, actual).isPresent() ? Verdict.WA : Verdict.PE;
    }
    return exact && layoutDifference(expected, actual).isPresent() ? Verdict.PE : Verdict.AC;
  }

  /** Returns the first token that differs, where tokens are separated by white space. */
  static Optional<Difference> tokenDifference(Path expected, Path actual) {
    return difference(expected, actual, Outputs::isSpace, 0);
  }

  /** Returns the first number or name that differs, ignoring the punctuation between them. */
  Optional<Difference> wordDifference(Path expected, Path actual) {
    return difference(expected, actual, this::isPunctuation, 0);
  }

  private static Optional<Difference> difference(
      Path expected, Path actual, IntPredicate isGap, long skipped) {
    try (WordScanner right = new WordScanner(expected, isGap);
        WordScanner printed = new WordScanner(actual, isGap)) {
      if (Files.mismatch(expected, actual) < 0) {
        return Optional.empty();
      }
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
      throw Failure.cannotRead(actual.toString(), e);
    }
  }

  /** Returns the first byte that differs, ignoring carriage returns, and white space at the end. */
  static Optional<Difference> layoutDifference(Path expected, Path actual) {
    try (WordScanner right = new WordScanner(expected, c -> c == '\r');
        WordScanner printed = new WordScanner(actual, c -> c == '\r')) {
      while (true) {
        int wanted = right.nextByte();
        int got = printed.nextByte();
        if (wanted != got || wanted < 0) {
          Difference here = new Difference(right.line, 0, "", "", right.start, printed.start);
          return onlySpaceFollows(wanted, right) && onlySpaceFollows(got, printed)
              ? Optional.empty()
              : Optional.of(here);
        }
      }
    } catch (IOException e) {
      throw Failure.cannotRead(actual.toString(), e);
    }
  }

  private static boolean onlySpaceFollows(int last, WordScanner rest) throws IOException {
    int c = last;
    while (isSpace(c)) {
      c = rest.nextByte();
    }
    return c < 0;
  }

  /** Returns whether the output is some extra lines followed by the right output. */
  static boolean endsWithRightOutput(Path expected, Path actual) {
    try (WordScanner right = new WordScanner(expected, Outputs::isSpace);
        WordScanner printed = new WordScanner(actual, Outputs::isSpace)) {
      long extra = printed.count() - right.count();
      return extra > 0 && difference(expected, actual, Outputs::isSpace, extra).isEmpty();
    } catch (IOException e) {
      throw Failure.cannotRead(actual.toString(), e);
    }
  }

  /** Returns how many numbers or names of a file begin in a range of bytes. */
  long wordsBetween(Path file, long start, long end) {
    try (WordScanner words = new WordScanner(file, this::isPunctuation)) {
      long count = 0;

      while (!words.next().isEmpty() && words.start < end) {
        count += words.start >= start ? 1 : 0;
      }
      return count;
    } catch (IOException e) {
      throw Failure.cannotRead(file.toString(), e);
    }
  }

  private static boolean isSpace(int c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
  }

  private boolean isPunctuation(int c) {
    boolean partOfNumber = (c == '-' || c == '.') && separator.indexOf(c) < 0;
    return c >= 0x80 || !(Character.isLetterOrDigit(c) || partOfNumber);
  }
}
