package dev.countout.cli.names;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Source;
import dev.countout.queries.text.Characters;
import dev.countout.queries.text.Token;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads names that are not in a table: one on each line, or a list with commas. */
final class PlainNames {
  /** The start of a JSON object, alone or inside arrays. */
  private static final Pattern JSON_OBJECT =
      Pattern.compile("[\\[\\s]*+\\{\\s*+[\"'][^\"']*+[\"']\\s*+:");

  /** A list in brackets with no quotes around its entries, as Java prints one. */
  private static final Pattern BRACKETED = Pattern.compile("\\[([^\\[\\]]*+)\\]");

  private PlainNames() {}

  /** If {@code mustBeInBrackets} is true, any other kind of list is an error. */
  static List<String> read(NameLines file, boolean mustBeInBrackets) {
    List<String> lines = new ArrayList<>();
    while (file.skipBlanks()) {
      String line = Characters.trim(file.next("a name"), /* punctuationToo= */ false);
      if (lines.isEmpty()) {
        lines.add(line); // The first line may be a whole list, so its length is checked later.
      } else {
        file.add(line, lines);
      }
    }
    List<String> names = new ArrayList<>();
    if (!lines.isEmpty()) {
      namesIn(lines, file.source(), mustBeInBrackets).forEach(name -> file.add(name, names));
    }
    return names;
  }

  private static List<String> namesIn(List<String> lines, Source source, boolean mustBeInBrackets) {
    String first = lines.get(0);
    List<String> rest = lines.subList(1, lines.size());
    if (first.startsWith("[") || first.startsWith("{")) {
      Optional<List<String>> list = inBrackets(String.join("\n", lines), source);
      if (list.isPresent()) {
        return list.get();
      }
    }
    if (mustBeInBrackets) {
      throw new BadInput(
          source.name()
              + " begins with a bracket, but is not a list in brackets; if it is a table, give --column");
    }
    if (rest.isEmpty()) {
      return first.contains(",") ? splitAtCommas(first) : lines;
    }
    if (first.equals(Integer.toString(rest.size())) && !rest.stream().allMatch(Token::isNumber)) {
      source.note("read the first line, " + first + ", as the number of names");
      return rest;
    }
    if (NameWords.hasWordForName(first)) {
      source.note("read the first line as a name; if it is a heading, give it to --column");
    }
    return lines;
  }

  /** Returns the names of a JSON array or of another list in brackets, if the text is one. */
  private static Optional<List<String>> inBrackets(String text, Source source) {
    Optional<List<JsonElement>> array = jsonArray(text);
    boolean isNested =
        array.stream()
            .flatMap(List::stream)
            .anyMatch(entry -> entry.isJsonArray() || entry.isJsonObject());
    if (isNested || JSON_OBJECT.matcher(text).lookingAt()) {
      throw new BadInput(
          source.name()
              + " is JSON with objects or nested arrays; expected a flat list such as [\"Ada\", \"Bo\"]");
    }
    if (array.isPresent()) {
      return Optional.of(
          array.get().stream()
              .filter(JsonElement::isJsonPrimitive)
              .map(JsonElement::getAsString)
              .filter(name -> !name.isBlank())
              .toList());
    }
    Matcher bracketed = BRACKETED.matcher(text);
    return bracketed.matches() ? Optional.of(splitAtCommas(bracketed.group(1))) : Optional.empty();
  }

  private static Optional<List<JsonElement>> jsonArray(String text) {
    try {
      JsonElement json = JsonParser.parseString(text);
      return json.isJsonArray() ? Optional.of(json.getAsJsonArray().asList()) : Optional.empty();
    } catch (JsonParseException notJson) {
      return Optional.empty();
    }
  }

  /** Splits a list at its commas and line ends. A name in quotes may hold a comma. */
  private static List<String> splitAtCommas(String list) {
    List<String> cells = new ArrayList<>();
    try {
      TableRow.parse(new StringReader(list), ',').forEach(row -> cells.addAll(row.cells()));
    } catch (UncheckedIOException strayQuote) {
      cells.clear();
      cells.addAll(List.of(list.split("[,\n]")));
    }
    return cells.stream().map(String::strip).filter(cell -> !cell.isEmpty()).toList();
  }
}
