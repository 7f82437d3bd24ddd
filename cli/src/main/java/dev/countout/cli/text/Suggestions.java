package dev.countout.cli.text;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds what a mistyped word may have meant. */
public final class Suggestions {
  private static final int MOST_OFFERED = 3;

  /** Only so much of a word is compared, since the time grows with its square. */
  private static final int MOST_COMPARED = 64;

  private Suggestions() {}

  /** Returns the few choices that are fewest edits away, whatever the case. */
  public static List<String> nearest(String typed, List<String> choices) {
    LevenshteinDistance edits = LevenshteinDistance.getDefaultInstance();
    TreeMap<Integer, List<String>> byEdits =
        choices.stream()
            .distinct()
            .collect(
                groupingBy(
                    choice -> edits.apply(folded(typed), folded(choice)), TreeMap::new, toList()));
    return byEdits.headMap(byEdits.firstKey() + 2).values().stream()
        .flatMap(List::stream)
        .limit(MOST_OFFERED)
        .toList();
  }

  private static String folded(String word) {
    return word.substring(0, Math.min(word.length(), MOST_COMPARED)).toLowerCase(Locale.ROOT);
  }
}
