package dev.countout.cli.problem;

import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Visible;
import dev.countout.cli.text.Suggestions;
import java.util.List;
import java.util.regex.Pattern;

/** Recognises likely mistakes in the lines of a problem file, and says how to correct them. */
final class CommonMistakes {
  private static final String LATEX =
      "(?<!\\\\)\\\\(leq?|geq?|leqslant|neq?|lt|gt|times|cdot|[lr]vert|mid)(?![a-z])";

  private CommonMistakes() {}

  /** Checks an entry as it was typed. Once parsed, it has lost the backslashes that LaTeX has. */
  static void checkEntry(String key, String entry) {
    boolean hasConditions = key.equals("limits") || key.equals("requires");
    if (hasConditions && (entry.contains("$") || (entry.contains("\\") && finds(LATEX, entry)))) {
      throw Failure.badInput(
          key + ": this looks like LaTeX; write <= for \\le, * for \\times, and no $ signs");
    }
    if (entry.contains("#") && hasCommentAfterValue(key, entry)) {
      throw Failure.badInput(
          key
              + ": a # comment must be on a line of its own; if the # is part of the value, write \\#");
    }
  }

  private static boolean hasCommentAfterValue(String key, String entry) {
    return switch (key) {
      case "title", "summary" -> false;
      case "separator", "between" -> finds("\"\\s*#[^\"]*$", entry);
      // These may print a #, as in "Case #{case}" or "Case # 1", but not before plain words.
      case "output", "sample-output" -> finds("\\s#\\s+\\p{L}[^{]{0,200}$", entry);
      default -> finds("(?<!\\\\)#\\s*\\p{L}", entry);
    };
  }

  private static boolean finds(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).find();
  }

  /** Returns the error for an unknown key, given the entry before it. */
  static Failure unknownKey(
      String key, List<String> knownKeys, String previousKey, String previousValue) {
    boolean mayHaveLines =
        previousKey.startsWith("sample-")
            || List.of("input", "output", "traps").contains(previousKey);
    boolean looksLikeKey = !key.isEmpty() && Character.isLetter(key.charAt(0));
    if (mayHaveLines && (previousValue.isEmpty() || !looksLikeKey)) {
      return Failure.badInput(
          (previousKey + ": the whole value must be on the same line as its key;")
              + " write each line break as a / with a space on each side, as in \"2 / 7 3 / 5 2\"");
    }
    return Failure.badInput(
        ("there is no key " + Visible.quoted(key))
            + ("; did you mean " + Suggestions.nearest(key, knownKeys).get(0) + "?"));
  }
}
