package dev.countout.problems.cases;

import dev.countout.problems.form.Form;
import dev.countout.problems.form.FormReader;
import dev.countout.problems.form.Values;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Monitor;
import dev.countout.queries.io.Source;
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
  public static List<String> find(String name, Monitor monitor) {
    if (!new File(name).isDirectory()) {
      Folders.rejectZip(name);
      return List.of(name);
    }
    List<String> inputs =
        Folders.filesIn(name, monitor).stream()
            .map(Path::toString)
            .filter(path -> path.endsWith(".in"))
            .toList();
    if (inputs.isEmpty()) {
      throw new BadInput(name + " contains no file whose name ends in .in");
    }
    return inputs;
  }

  /**
   * Validates an input, closes it, and returns a message about the first rule that it breaks, if
   * any. Sizes up to {@code maxSize} are allowed.
   */
  public static Optional<String> violation(Form form, Source source, long maxSize) {
    try (source) {
      FormReader.strict(form, source, maxSize).forEach(values -> checkDeck(values, source));
      return Optional.empty();
    } catch (BadInput violation) {
      if (source.isOverLimit()) {
        throw violation;
      }
      return Optional.of(violation.getMessage());
    }
  }

  private static void checkDeck(Values values, Source source) {
    if (values.form().cardColumn().isPresent() && Decks.pair(values).isEmpty()) {
      throw new BadInput(
          source.place(values.line() + 1) + ": no pair of (2,K)-shuffles gives this deck");
    }
  }
}
