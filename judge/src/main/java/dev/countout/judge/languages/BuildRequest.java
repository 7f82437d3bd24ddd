package dev.countout.judge.languages;

import dev.countout.judge.run.Platform;
import java.util.List;

/**
 * All that a {@link Recipe} needs to know in order to plan a build.
 *
 * @param project the source code
 * @param platform the computer
 * @param memoryBytes the program's memory limit, which decides the size of its heap
 */
record BuildRequest(Project project, Platform platform, long memoryBytes) {
  SourceTree tree() {
    return project.tree();
  }

  SourceFile entry() {
    return tree().read(project.entry());
  }

  /** Returns the sources of a language apart from the entry file, the nearest to it first. */
  List<SourceFile> others(Language language) {
    return tree().sources(language).stream()
        .filter(source -> !source.name().equals(project.entry()))
        .sorted(entry().nearestFirst())
        .toList();
  }

  /** Returns the entry file, and every source that it imports directly or through others. */
  List<SourceFile> reachable() {
    return Imports.reachable(entry(), tree()::has, tree()::read);
  }

  Word executable() {
    return Word.built(platform.os() == Platform.Os.WINDOWS ? "a.exe" : "a.out");
  }
}
