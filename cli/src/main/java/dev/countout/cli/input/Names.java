package dev.countout.cli.input;

import dev.countout.cli.shell.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reads a names file: a name a line, without the blanks around it. Blank lines are skipped. */
public final class Names {
  /** A name of one letter is two bytes of input, and 64 of heap with its place in a list. */
  public static final double BYTES_PER_INPUT_BYTE = 32;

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
