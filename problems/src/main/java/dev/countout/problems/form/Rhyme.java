package dev.countout.problems.form;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.LongStream;

/**
 * The first input line of the Kattis problem Eeny Meeny. The line is a rhyme, and only its number
 * of words matters.
 */
public final class Rhyme {
  /** The most characters in a legal rhyme. */
  static final int MAX_LENGTH = 100;

  /** The most words that fit in a legal rhyme. */
  public static final int MAX_WORDS = MAX_LENGTH / 2;

  private static final List<String> WORDS = List.of("eeny", "meeny", "miny", "moe");

  private Rhyme() {}

  /** Returns a legal rhyme of {@code count} words. The words are shortened until they fit. */
  static String write(long count) {
    int letters = (int) Math.max(1, (MAX_LENGTH + 1) / count - 1);
    return LongStream.range(0, count)
        .mapToObj(i -> WORDS.get((int) (i % WORDS.size())))
        .map(word -> word.substring(0, Math.min(letters, word.length())))
        .collect(joining(" "));
  }
}
