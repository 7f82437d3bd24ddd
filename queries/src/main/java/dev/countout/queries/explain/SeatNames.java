package dev.countout.queries.explain;

import dev.countout.queries.io.Visible;
import dev.countout.queries.output.Labels;
import java.text.Bidi;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The names by which the HTML page refers to the seats of one game. It stores a label for every
 * seat, so create it only for a game that is small enough for a page.
 */
final class SeatNames {
  private static final char ISOLATE = '\u2068';
  private static final char END_ISOLATE = '\u2069';

  private final Labels labels;
  private final List<String> shown;

  SeatNames(Labels labels, int size) {
    this.labels = labels;
    shown = IntStream.rangeClosed(1, size).mapToObj(seat -> Visible.of(labels.of(seat))).toList();
  }

  /** Returns the name or number that each seat shows. */
  List<String> labels() {
    return shown;
  }

  /** Returns the label of a seat, followed by its number if another seat has the same name. */
  String mention(int seat) {
    String label = shown.get(seat - 1);
    String normal = Labels.normal(label);
    long sharing = shown.stream().map(Labels::normal).filter(normal::equalsIgnoreCase).count();
    return sharing > 1 ? label + " (seat " + seat + ")" : label;
  }

  /** Returns a name, or a number with the noun in front of it, such as "seat 4". */
  String inSentence(String noun, int seat) {
    return labels.areNames() ? isolated(mention(seat)) : noun + " " + mention(seat);
  }

  /** Returns several seats as a list in a sentence, such as "seats 1, 2 and 5". */
  String inSentence(List<Integer> seats) {
    List<String> mentions = seats.stream().map(this::mention).map(SeatNames::isolated).toList();
    int last = mentions.size() - 1;
    if (last == 0) {
      return inSentence("seat", seats.get(0));
    }
    return (labels.areNames() ? "" : "seats ")
        + String.join(", ", mentions.subList(0, last))
        + " and "
        + mentions.get(last);
  }

  /**
   * Wraps a right-to-left name in Unicode isolate characters, so that it does not reorder the words
   * around it. Other names are returned unchanged.
   */
  private static String isolated(String name) {
    return Bidi.requiresBidi(name.toCharArray(), 0, name.length())
        ? ISOLATE + name + END_ISOLATE
        : name;
  }
}
