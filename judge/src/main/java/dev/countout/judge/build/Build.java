package dev.countout.judge.build;

import static java.util.stream.Collectors.joining;

import dev.countout.judge.run.Platform;
import dev.countout.judge.run.Run;
import java.nio.file.Path;
import java.util.List;

/**
 * A project that is ready to be built, in one way or several.
 *
 * @param copy the private copy of its files
 * @param toolchain its compiler or interpreter
 * @param platform the computer
 * @param memoryBytes the program's memory limit
 * @param folder the folder for all that is built
 */
public record Build(
    PrivateCopy copy, Toolchain toolchain, Platform platform, long memoryBytes, Path folder) {
  public Project project() {
    return copy.project();
  }

  public Language language() {
    return project().language();
  }

  /** Builds the program, or throws a {@link BuildFailure}. */
  public Solution run() {
    Workshop shop = new Workshop(this, "plain");
    return shop.finish(language().recipe().build(shop));
  }

  /** Returns one line for each warning of a C or C++ compiler that usually means a bug. */
  public List<String> warnings() {
    return language().isCOrCpp()
        ? CRecipe.seriousWarnings(new Workshop(this, "warnings"))
        : List.of();
  }

  /** Returns the text of the sources. For C and C++, it is only the code that is compiled. */
  public String compiledText() {
    return language().isCOrCpp() ? CRecipe.preprocessed(new Workshop(this, "text")) : text();
  }

  /** Returns the text of all the sources in the program's language. */
  public String text() {
    return project().tree().sources(language()).stream()
        .map(SourceFile::text)
        .collect(joining("\n"));
  }

  /** Returns whether a failed run ended because the heap of Java or Node was full. */
  public boolean ranOutOfHeap(Run run) {
    return language().recipe().ranOutOfHeap(run.beginningOfErrors() + run.endOfErrors());
  }
}
