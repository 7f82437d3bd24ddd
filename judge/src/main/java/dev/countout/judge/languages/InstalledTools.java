package dev.countout.judge.languages;

import static java.util.stream.Collectors.joining;

import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Platform;
import dev.countout.judge.sandbox.SystemFolders;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.OutputFile;
import dev.countout.queries.io.TempFolder;
import dev.countout.queries.io.Visible;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The toolchains that one run of the judge uses. Each is found and tested at most once. */
public final class InstalledTools {
  private static final double TRIAL_SECONDS = 120;

  private final Platform platform;
  private final long memoryBytes;
  private final Map<Language, Toolchain> toolchains = new ConcurrentHashMap<>();

  /** What is wrong with each toolchain that has been tested, if anything. */
  private final Map<Language, Optional<String>> faults = new ConcurrentHashMap<>();

  private final Map<Language, Boolean> sanitizersWork = new ConcurrentHashMap<>();

  /** {@code memoryBytes} is the programs' memory limit, which decides the size of their heaps. */
  public InstalledTools(Platform platform, long memoryBytes) {
    this.platform = platform;
    this.memoryBytes = memoryBytes;
  }

  /** Copies a project into a folder. Throws an error if it cannot be read or has no compiler. */
  public Builder builderOf(Project project, TempFolder folder) {
    return builderOf(project, folder, memoryBytes);
  }

  private Builder builderOf(Project project, TempFolder folder, long memory) {
    Toolchain toolchain;
    try {
      toolchain =
          toolchains.computeIfAbsent(
              project.language(), language -> language.recipe().locate(new ToolFinder(platform)));
    } catch (BadInput missing) {
      throw missing.at("cannot build " + project.shownEntry());
    }
    if (platform.sandboxed()) {
      requireHidden(folder.file(""), toolchain);
    }
    return new Builder(
        new BuildRequest(project, platform, memory, toolchain.variables()), toolchain, folder);
  }

  /** Throws an error if every program could read the temporary folder, which holds the answers. */
  private static void requireHidden(Path folder, Toolchain toolchain) {
    for (Path readable : toolchain.reading(SystemFolders.all()).folders()) {
      if (Files.exists(readable) && folder.startsWith(ToolFinder.realPath(readable))) {
        throw new BadInput(
            "the temporary folder is inside "
                + readable
                + ", which programs in the sandbox can read; set java.io.tmpdir to another folder");
      }
    }
  }

  /**
   * Throws an error if a language's toolchain cannot build and run a tiny program in the sandbox.
   * It is called before a program is blamed for failing everywhere.
   */
  public void requireWorking(Language language) {
    Optional<String> fault =
        platform.sandboxed()
            ? faults.computeIfAbsent(language, key -> faultOfTrial(key, Builder::build))
            : Optional.empty();
    if (fault.isPresent()) {
      throw new BadInput(
          toolchains.get(language).command()
              + " does not work in the sandbox; install it in the usual way, or give --no-sandbox if you trust the code. It says: "
              + fault.get());
    }
  }

  /** Returns whether the compiler can build and run a tiny program with the sanitizers. */
  public boolean hasSanitizers(Language language) {
    return sanitizersWork.computeIfAbsent(
        language,
        key -> faultOfTrial(key, key.recipe().checks().orElseThrow()::buildSanitized).isEmpty());
  }

  private Optional<String> faultOfTrial(Language language, Function<Builder, Solution> how) {
    try (TempFolder folder = new TempFolder()) {
      String name = "Main" + language.recipe().facts.extensions().get(0);
      OutputFile.write(
          folder.file(name).toString(), out -> out.text(language.recipe().facts.trialProgram()));
      Project trial = new Project(SourceTree.ofFile(name, folder.file(name)), name);
      return how.apply(builderOf(trial, folder, Limits.DEFAULT_MEMORY_BYTES))
          .program()
          .runWithoutInput(
              Limits.ofClock(TRIAL_SECONDS),
              run ->
                  run.succeeded()
                      ? Optional.empty()
                      : Optional.of(firstLines(run.beginningOfErrors())));
    } catch (BuildFailure failure) {
      return Optional.of(firstLines(failure.getMessage()));
    }
  }

  private static String firstLines(String text) {
    return Visible.of(text.lines().limit(3).collect(joining(" ")));
  }
}
