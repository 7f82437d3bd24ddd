package dev.countout.problems.compare;

import static java.util.stream.Collectors.toSet;

import dev.countout.queries.io.BadInput;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The values of an answer, for finding them in an output that has extra text. A value is a run of
 * digits, or a word that is one of the input's names.
 */
public final class AnswerValues {
  private static final Pattern PIECE = Pattern.compile("[0-9]+|[\\p{L}\\p{M}]+");

  private final List<String> expected;
  private final boolean hasNumbers;

  /** The names to look for, which are none if no answer is a name. */
  private final Set<String> names;

  public AnswerValues(Stream<String> values, Stream<String> namesInInput) {
    expected = values.flatMap(AnswerValues::pieces).toList();
    hasNumbers = expected.stream().anyMatch(AnswerValues::isNumber);
    names =
        expected.stream().allMatch(AnswerValues::isNumber)
            ? Set.of()
            : namesInInput.flatMap(AnswerValues::pieces).collect(toSet());
  }

  private static Stream<String> pieces(String text) {
    return PIECE.matcher(text).results().map(MatchResult::group);
  }

  private static boolean isNumber(String piece) {
    return piece.charAt(0) <= '9';
  }

  public List<String> expected() {
    return expected;
  }

  /** Returns whether these are the last values in an output. */
  public boolean end(Output output) {
    return lastIn(output).equals(expected);
  }

  /** Returns the last values in an output, as many as are expected if it has that many. */
  public List<String> lastIn(Output output) {
    Deque<String> last = new ArrayDeque<>();
    try (WordScanner words =
        new WordScanner(output, c -> c < 0x80 && !Character.isLetterOrDigit(c))) {
      for (String word = words.next(); !word.isEmpty(); word = words.next()) {
        for (Matcher piece = PIECE.matcher(word); piece.find(); ) {
          String value = piece.group();
          if (isNumber(value) ? hasNumbers : names.contains(value)) {
            last.add(value);
          }
          if (last.size() > expected.size()) {
            last.remove();
          }
        }
      }
    } catch (IOException e) {
      throw BadInput.cannotRead("an output", e);
    }
    return List.copyOf(last);
  }
}
