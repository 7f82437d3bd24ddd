package dev.countout.problems.compare;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The values of an answer, for finding them in an output that has extra text. A value is a whole
 * number, or a word that is one of the input's names.
 */
public final class AnswerValues {
  private static final Pattern ASCII_WORD = Pattern.compile("[A-Za-z]+");

  /** A value in an output, and whether only spaces and commas part it from the one before. */
  private record Value(String text, boolean continuesList) {}

  private final List<String> expected;
  private final boolean hasNumbers;

  /** The names to look for, which are none if no answer is a name. */
  private final Set<String> names;

  public AnswerValues(Stream<String> values, Stream<String> namesInInput) {
    expected = piecesOf(values);
    hasNumbers = expected.stream().anyMatch(AnswerValues::isNumber);
    names =
        expected.stream().allMatch(AnswerValues::isNumber)
            ? Set.of()
            : Set.copyOf(piecesOf(namesInInput));
  }

  private static List<String> piecesOf(Stream<String> texts) {
    List<String> pieces = new ArrayList<>();
    Pieces.read(Output.of(texts.collect(joining(" "))), (piece, adjoins) -> pieces.add(piece));
    return pieces;
  }

  private static boolean isNumber(String piece) {
    return piece.charAt(0) <= '9';
  }

  public List<String> expected() {
    return expected;
  }

  /**
   * Returns whether the values that {@link #lastIn} took from an output are these. There may be a
   * value just before them only if the {@code right} output has the same one there, as when a
   * problem prints N before the order.
   */
  public boolean match(List<String> last, Output right) {
    return last.equals(expected)
        || (last.size() > expected.size()
            && last.subList(1, last.size()).equals(expected)
            && last.equals(lastIn(right)));
  }

  /**
   * Returns the last values in an output, as many as are expected if it has that many. If several
   * are expected and they are the end of a longer list, the value before them is returned too.
   */
  public List<String> lastIn(Output output) {
    Deque<Value> last = new ArrayDeque<>();
    Pieces.read(
        output,
        new Pieces.Listener() {
          private boolean previousWasValue;

          @Override
          public void piece(String text, boolean adjoins) {
            List<String> values = valuesIn(text);
            boolean isValue = values.equals(List.of(text));
            for (String value : values) {
              last.add(new Value(value, isValue && previousWasValue && adjoins));
              if (last.size() > expected.size() + 1) {
                last.remove();
              }
            }
            previousWasValue = isValue;
          }
        });
    List<Value> values = List.copyOf(last);
    boolean dropsFirst =
        values.size() > expected.size() && (expected.size() < 2 || !values.get(1).continuesList());
    return values.stream().skip(dropsFirst ? 1 : 0).map(Value::text).toList();
  }

  /** An ASCII name ends at any other character, so it is also found inside a word of Chinese. */
  private List<String> valuesIn(String piece) {
    if (isNumber(piece) ? hasNumbers : names.contains(piece)) {
      return List.of(piece);
    }
    return names.isEmpty()
        ? List.of()
        : ASCII_WORD
            .matcher(piece)
            .results()
            .map(MatchResult::group)
            .filter(names::contains)
            .toList();
  }
}
