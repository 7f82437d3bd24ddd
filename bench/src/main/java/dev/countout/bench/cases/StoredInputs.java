package dev.countout.bench.cases;

import dev.countout.cli.form.Form;
import dev.countout.cli.form.FormReader;
import dev.countout.cli.form.Values;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Source;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Finds and checks the inputs that users keep in files. */
public final class StoredInputs {
  private StoredInputs() {}

  /**
   * Returns the input files that a name refers to. For a folder, these are all the {@code .in}
   * files in it and in its subfolders. Otherwise the result is just the name itself.
   */
  public static List<String> find(String name, Shell shell) {
    if (!new File(name).isDirectory()) {
      Folders.rejectZip(name);
      return List.of(name);
    }
    List<String> inputs =
        Folders.filesIn(name, shell).stream()
            .map(Path::toString)
            .filter(path -> path.endsWith(".in"))
            .toList();
    if (inputs.isEmpty()) {
      throw Failure.badInput(name + " contains no file whose name ends in .in");
    }
    return inputs;
  }

  /**
   * Validates an input file, and returns a message about the first rule that it breaks, if any.
   * Sizes up to {@code maxSize} are allowed.
   */
  public static Optional<String> violation(Form form, String file, long maxSize, Shell shell) {
    try (Source source = shell.inputs().open(file, "a judge's input")) {
      try {
        FormReader.strict(form, source, maxSize).forEach(values -> checkDeck(values, source));
        return Optional.empty();
      } catch (Failure violation) {
        if (source.isOverLimit()) {
          throw violation;
        }
        return Optional.of(violation.getMessage());
      }
    }
  }

  private static void checkDeck(Values values, Source source) {
    if (values.form().cardColumn().isPresent() && Decks.pair(values).isEmpty()) {
      throw Failure.badInput(
          source.place(values.line() + 1) + ": no pair of (2,K)-shuffles gives this deck");
    }
  }
}
