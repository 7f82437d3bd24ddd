package dev.countout.problems;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.InputFailure;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;

/**
 * The keys and values of a problem file. This class remembers which key is being parsed, so that
 * {@link #locate} can add that key and its line number to any error.
 */
final class ProblemFile {
  static final String NAMED_ANSWER = "answer.";
  static final String NAMED_EACH = "each.";

  private static final List<String> KEYS =
      List.of(
          "input",
          "input-from",
          "output-to",
          "extra-text",
          "each",
          "limits",
          "requires",
          "answer",
          "output",
          "separator",
          "between",
          "cases",
          "size",
          "title",
          "summary",
          "time",
          "extra-time",
          "exact",
          "sample-input",
          "sample-output",
          "traps",
          "also",
          "special");

  /** The most characters in a value that is parsed as a layout, conditions or a command. */
  private static final int MAX_PARSED_LENGTH = 10_000;

  private final String name;
  private final String text;
  private final Map<String, String> values = new LinkedHashMap<>();
  private final Map<String, Integer> lineOfKey = new HashMap<>();
  private String previousKey = "";

  /** The key that is being parsed, or an empty string if an error concerns the whole file. */
  private String currentKey = "";

  /** Parses a text whose lines end in line feeds. */
  ProblemFile(String name, String text) {
    this.name = name;
    this.text = text;
    String[] lines = text.split("\n", -1);
    for (int next = 0; next < lines.length; ) {
      int first = next;
      StringBuilder entry = new StringBuilder(lines[next++]);
      while (next < lines.length && !isComment(lines[first]) && isContinued(lines[next - 1])) {
        entry.append('\n').append(lines[next++]);
      }
      try {
        addEntry(entry.toString(), first + 1);
      } catch (BadInput failure) {
        throw failure.at(name + ", line " + (first + 1));
      }
    }
  }

  private static boolean isComment(String line) {
    return line.stripLeading().startsWith("#") || line.stripLeading().startsWith("!");
  }

  /** Returns whether a line ends in a backslash that is not itself escaped. */
  private static boolean isContinued(String line) {
    return line.replace("\\\\", "").endsWith("\\");
  }

  /**
   * Parses one entry and stores it. Entries are loaded one at a time, so that each key's line is
   * known and a repeated key is detected.
   */
  private void addEntry(String entry, int line) {
    if (entry.isBlank() || isComment(entry)) {
      return;
    }
    Properties properties = new Properties();
    try {
      properties.load(new StringReader(entry));
    } catch (IOException | IllegalArgumentException badEscape) {
      throw new BadInput("\\u must be followed by four hex digits; write a backslash as \\\\");
    }
    for (String written : properties.stringPropertyNames()) {
      String key = written.toLowerCase(Locale.ROOT);
      checkKey(key, written, entry, line);
      CommonMistakes.checkEntry(key, entry);
      values.put(key, properties.getProperty(written).strip());
      previousKey = key;
    }
  }

  private void checkKey(String key, String written, String entry, int line) {
    if (!KEYS.contains(key)
        && !key.startsWith(NAMED_ANSWER)
        && !key.startsWith(NAMED_EACH)
        && !key.matches("sample-(in|out)put\\.[1-9]\\d{0,5}")) {
      throw CommonMistakes.unknownKey(
          written, entry, KEYS, previousKey, values.getOrDefault(previousKey, ""));
    }
    Integer earlier = lineOfKey.put(key, line);
    if (earlier != null) {
      throw new BadInput("the key " + key + " is repeated; it is also on line " + earlier);
    }
  }

  String name() {
    return name;
  }

  String text() {
    return text;
  }

  Set<String> keys() {
    return values.keySet();
  }

  boolean has(String key) {
    return values.containsKey(key);
  }

  String text(String key, String defaultValue) {
    return values.getOrDefault(key, defaultValue);
  }

  /** Returns the words of a value, or none if the key is absent. */
  List<String> words(String key) {
    return TextParts.words(text(key, ""));
  }

  /** Throws an error if a key is absent. {@code example} is a value to show in that error. */
  void require(String key, String example) {
    if (!has(key)) {
      moveTo("");
      throw new BadInput(
          "the key %s is missing; add a line such as \"%s: %s\"".formatted(key, key, example));
    }
  }

  /** Moves to a key, and returns its value or the default, for the caller to parse. */
  String read(String key, String defaultValue) {
    moveTo(key);
    String value = text(key, defaultValue);
    if (value.length() > MAX_PARSED_LENGTH) {
      throw new BadInput("the value is over " + MAX_PARSED_LENGTH + " characters long");
    }
    return value;
  }

  /** Sets the current key. {@link #locate} reports later errors at this key. */
  void moveTo(String key) {
    currentKey = key;
  }

  /** Returns the error with its place: the file, and the line and name of the current key. */
  BadInput locate(InputFailure failure) {
    String line = has(currentKey) ? ", line " + lineOfKey.get(currentKey) : "";
    String key = currentKey.isEmpty() ? "" : currentKey + ": ";
    return new BadInput(name + line + ": " + key + failure.getMessage());
  }
}
