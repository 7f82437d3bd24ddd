package dev.countout.problems;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Visible;
import dev.countout.queries.text.Suggestions;
import java.util.List;
import java.util.regex.Pattern;

/** Recognises likely mistakes in the lines of a problem file, and says how to correct them. */
final class CommonMistakes {
  private static final String LATEX =
      "(?<!\\\\)\\\\(leq?|geq?|leqslant|neq?|lt|gt|times|cdot|[lr]vert|mid)(?![a-z])";

  private CommonMistakes() {}

  /**
   * Throws an error if an entry contains LaTeX, or a comment after its value. The entry must be the
   * raw text, because parsing removes the backslashes that identify LaTeX.
   */
  static void checkEntry(String key, String entry) {
    boolean hasConditions = key.equals("limits") || key.equals("requires");
    if (hasConditions
        && (entry.contains("$") || (entry.contains("\\") && containsMatch(LATEX, entry)))) {
      throw new BadInput(
          key + ": this looks like LaTeX; write <= for \\le, * for \\times, and no $ signs");
    }
    if (entry.contains("#") && hasCommentAfterValue(key, entry)) {
      throw new BadInput(
          key
              + ": a # comment must be on a line of its own; if the # is part of the value, write \\#");
    }
  }

  private static boolean hasCommentAfterValue(String key, String entry) {
    return switch (key.replaceFirst("\\..*", "")) {
      case "title", "summary" -> false;
      case "separator", "between" -> containsMatch("\"\\s*#[^\"]*$", entry);
      // These values may contain a #, as in "Case #{case}" or "Case # 1". A # counts as a comment
      // only if plain words follow it.
      case "output", "each", "sample-output" -> containsMatch("\\s#\\s+\\p{L}[^{]{0,200}$", entry);
      default -> containsMatch("(?<!\\\\)#\\s*\\p{L}", entry);
    };
  }

  private static boolean containsMatch(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).find();
  }

  /**
   * Returns the error for an unknown key. The previous entry is used to detect a value that was
   * wrongly continued on a new line.
   */
  static BadInput unknownKey(
      String key, String entry, List<String> knownKeys, String previousKey, String previousValue) {
    boolean mayHaveLines =
        previousKey.startsWith("sample-")
            || List.of("input", "output", "traps").contains(previousKey);
    boolean looksLikeKey = !key.isEmpty() && Character.isLetter(key.charAt(0));
    if (mayHaveLines && (previousValue.isEmpty() || !looksLikeKey)) {
      return new BadInput(
          (previousKey + ": the whole value must be on the same line as its key;")
              + " write each line break as a / with a space on each side, as in \"2 / 7 3 / 5 2\"");
    }
    boolean looksLikeCondition =
        Character.isWhitespace(entry.charAt(0))
            || !looksLikeKey
            || containsMatch("^[^:]*[<>≤≥]", entry);
    if (looksLikeCondition && List.of("limits", "requires").contains(previousKey)) {
      return new BadInput(
          previousKey
              + ": to continue the conditions on this line, end the line above with a semicolon and a backslash: ; \\");
    }
    return new BadInput(
        ("there is no key " + Visible.quoted(key))
            + ("; did you mean " + Suggestions.nearest(key, knownKeys).get(0) + "?"));
  }
}
