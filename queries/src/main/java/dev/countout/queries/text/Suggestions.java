package dev.countout.queries.text;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Suggests corrections for a mistyped word. */
public final class Suggestions {
  private static final int MAX_SUGGESTIONS = 3;

  /**
   * The maximum number of characters that are compared in each word. The time for an edit distance
   * grows with the square of the length.
   */
  private static final int MAX_COMPARED_LENGTH = 64;

  private Suggestions() {}

  /**
   * Returns up to three choices that have the smallest edit distance from the typed word, ignoring
   * letter case. The nearest choice comes first.
   */
  public static List<String> nearest(String typed, List<String> choices) {
    LevenshteinDistance edits = LevenshteinDistance.getDefaultInstance();
    TreeMap<Integer, List<String>> byEdits =
        choices.stream()
            .distinct()
            .collect(
                groupingBy(
                    choice -> edits.apply(lowerCasePrefix(typed), lowerCasePrefix(choice)),
                    TreeMap::new,
                    toList()));
    return byEdits.headMap(byEdits.firstKey() + 2).values().stream()
        .flatMap(List::stream)
        .limit(MAX_SUGGESTIONS)
        .toList();
  }

  private static String lowerCasePrefix(String word) {
    return word.substring(0, Math.min(word.length(), MAX_COMPARED_LENGTH)).toLowerCase(Locale.ROOT);
  }
}
