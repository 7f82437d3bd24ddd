package dev.countout.cli.text;

import dev.countout.cli.shell.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reads a names file: a name a line, without the blanks around it. Blank lines are skipped. */
public final class Names {
  /** The heap that a short name takes, with its place in a list. */
  public static final double BYTES_EACH = 48;

  private Names() {}

  /** Returns from one to {@code most} names. */
  public static List<String> read(Source source, int most) {
    TextCursor cursor = new TextCursor(source);
    List<String> names = new ArrayList<>();
    while (cursor.skipToContent(/* commentsToo= */ false)) {
      if (names.size() == most) {
        throw cursor.refusal("found over " + most + " names; --no-limit lifts that limit");
      }
      names.add(Characters.trim(cursor.restOfLine("a name"), /* punctuationToo= */ false));
    }
    if (names.isEmpty()) {
      throw cursor.refusal("found the end of the input, expected a name");
    }
    return Collections.unmodifiableList(names);
  }
}
