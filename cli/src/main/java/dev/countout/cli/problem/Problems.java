package dev.countout.cli.problem;

import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Source;
import dev.countout.cli.text.WholeText;
import java.util.Locale;

/** Finds the problem that a user names: a problem file, or an id from the catalogue. */
public final class Problems {
  static final String SUFFIX = ".problem";
  private static final int MAX_FILE_BYTES = 1 << 20;

  private Problems() {}

  public static boolean isFile(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(SUFFIX);
  }

  public static Problem find(String name, Shell shell) {
    if (!isFile(name)) {
      return Catalogue.find(name);
    }
    try (Source source = shell.inputs().open(name, "")) {
      return read(name, source);
    }
  }

  /** Reads a user's problem file, and checks its sample and traps. */
  public static Problem read(String name, Source source) {
    ProblemFile file = new ProblemFile(name, WholeText.read(source, MAX_FILE_BYTES));
    return new ProblemParser(file).parse(/* inCatalogue= */ false);
  }
}
