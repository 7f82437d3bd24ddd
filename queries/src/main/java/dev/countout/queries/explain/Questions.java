package dev.countout.queries.explain;

import dev.countout.queries.CircleQuery;
import dev.countout.queries.JosephusQuery;
import dev.countout.queries.OrderStepQuery;
import dev.countout.queries.Query;
import dev.countout.queries.RescueQuery;
import java.math.BigInteger;
import java.util.List;

/** Writes the question that a search answers, as a sentence for the top of the HTML page. */
final class Questions {
  /** The most seats that a question lists. */
  private static final int MAX_LISTED = 20;

  private Questions() {}

  /** Returns the question and its answer, or an empty string if the query is not a search for K. */
  static String of(Query asked, CircleQuery shown, SeatNames names) {
    if (!(shown instanceof JosephusQuery found)) {
      return "";
    }
    String answer = "? The answer is K = " + found.game().steps() + ".";
    if (asked instanceof RescueQuery rescue) {
      long least = rescue.rescue().leastStep();
      List<Integer> saved = rescue.rescue().seats().stream().map(BigInteger::intValue).toList();
      return ("What is the smallest K" + (least > 1 ? ", from " + least + " up," : ""))
          + (" that leaves " + listed(saved, names) + " until last" + answer);
    }
    if (asked instanceof OrderStepQuery order) {
      return "What is the smallest K that makes %s leave in that order%s"
          .formatted(listed(order.order().stream().boxed().toList(), names), answer);
    }
    return "";
  }

  private static String listed(List<Integer> seats, SeatNames names) {
    return seats.size() <= MAX_LISTED
        ? names.inSentence(seats)
        : names.inSentence(seats.subList(0, MAX_LISTED))
            + " (and "
            + (seats.size() - MAX_LISTED)
            + " more)";
  }
}
