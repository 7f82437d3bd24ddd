package dev.countout.problems;

import dev.countout.queries.io.FileOpener;
import dev.countout.queries.io.Source;
import dev.countout.queries.text.WholeText;
import java.util.Locale;

/** Finds the problem that a user names: a problem file, or an id from the catalogue. */
public final class Problems {
  static final String SUFFIX = ".problem";
  private static final int MAX_FILE_BYTES = 1 << 20;

  private Problems() {}

  public static boolean isFile(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(SUFFIX);
  }

  public static Problem find(String name, FileOpener files) {
    if (!isFile(name)) {
      return Catalogue.find(name);
    }
    try (Source source = files.open(name)) {
      return read(name, source);
    }
  }

  /** Reads a user's problem file, and checks its sample and traps. */
  public static Problem read(String name, Source source) {
    ProblemFile file = new ProblemFile(name, WholeText.read(source, MAX_FILE_BYTES));
    return new ProblemParser(file).parse(/* inCatalogue= */ false);
  }
}
