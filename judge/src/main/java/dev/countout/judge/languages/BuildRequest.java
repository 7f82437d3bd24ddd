package dev.countout.judge.languages;

import static java.util.stream.Collectors.toSet;

import dev.countout.judge.run.Platform;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that a {@link Recipe} needs to know in order to plan a build.
 *
 * @param project the source code
 * @param platform the computer
 * @param memoryBytes the program's memory limit, which decides the size of its heap
 * @param toolVariables the environment variables of the toolchain, which may tell its version
 */
record BuildRequest(
    Project project, Platform platform, long memoryBytes, Map<String, String> toolVariables) {
  SourceTree tree() {
    return project.tree();
  }

  SourceFile entry() {
    return tree().read(project.entry());
  }

  Optional<SourceFile> driver() {
    return project.driver().map(tree()::read);
  }

  /** Returns the folders of the files that every program may use, in the order of their search. */
  List<String> sharedFolders() {
    return tree().borrowed().keySet().stream()
        .filter(folder -> !folder.equals(CourseFiles.DRIVER_FOLDER))
        .toList();
  }

  /** Returns the names that pass a test: those of the author's files, and then the shared ones. */
  List<String> names(Predicate<String> test) {
    Set<String> all = tree().files().keySet();
    return Stream.concat(
            all.stream().filter(name -> !SourceTree.isBorrowed(name)),
            sharedFolders().stream()
                .flatMap(folder -> all.stream().filter(name -> name.startsWith(folder))))
        .filter(test)
        .toList();
  }

  /**
   * Returns the sources of a language apart from the entry file: the author's, the nearest to the
   * entry file first, and then each shared source whose name none of the author's has.
   */
  List<SourceFile> others(Language language) {
    Map<Boolean, List<SourceFile>> byBorrowed =
        names(name -> Language.ofFile(name).equals(Optional.of(language))).stream()
            .map(tree()::read)
            .collect(Collectors.partitioningBy(SourceFile::isBorrowed));
    Set<String> ownNames = byBorrowed.get(false).stream().map(SourceFile::stem).collect(toSet());
    return Stream.concat(
            byBorrowed.get(false).stream()
                .filter(source -> !source.name().equals(project.entry()))
                .sorted(entry().nearestFirst()),
            byBorrowed.get(true).stream().filter(source -> !ownNames.contains(source.stem())))
        .toList();
  }

  /** Returns a source, and each of the author's that it imports directly or through others. */
  List<SourceFile> reachable(SourceFile start) {
    return Imports.reachable(start, tree()::has, tree()::read);
  }

  /**
   * Returns steps that place the files that a source imports, directly or through others. A shared
   * file is placed as if its folder were the entry file's, unless the author has a file there.
   */
  List<Step.Place> placeImportsOf(SourceFile start) {
    Map<String, String> originals = new HashMap<>();
    String folder = entry().folder();
    for (String name : names(any -> true)) {
      originals.putIfAbsent(
          SourceTree.isBorrowed(name) ? folder + name.substring(name.indexOf('/') + 1) : name,
          name);
    }
    return Imports.reachable(
            start, originals::containsKey, name -> tree().read(originals.get(name)).renamed(name))
        .stream()
        .skip(1)
        .map(source -> new Step.Place(originals.get(source.name()), source.name()))
        .toList();
  }

  /**
   * Returns the author's files of this name in the entry file's folder and above, nearest first.
   */
  List<SourceFile> above(String fileName) {
    return names(name -> ("/" + name).endsWith("/" + fileName)).stream()
        .filter(name -> project.entry().startsWith(SourceFile.folderOf(name)))
        .sorted(Comparator.comparing(String::length).reversed())
        .map(tree()::read)
        .toList();
  }

  Word executable() {
    return Word.built(platform.os() == Platform.Os.WINDOWS ? "a.exe" : "a.out");
  }
}
