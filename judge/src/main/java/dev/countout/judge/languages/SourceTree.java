package dev.countout.judge.languages;

import dev.countout.queries.io.FileNames;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The files that belong to one person, from which a program may be built.
 *
 * @param files where each file is, by its path within the tree
 * @param location where the user finds them
 */
public record SourceTree(SortedMap<String, Path> files, Location location) {
  private static final long MAX_OTHER_BYTES = 1 << 20;

  /** Returns whether a build may need a file. This leaves out videos and the like. */
  public static boolean isWorthCopying(String name, long size) {
    return size <= MAX_OTHER_BYTES
        || Language.ofFile(name).isPresent()
        || Language.recipes().anyMatch(recipe -> recipe.mayNeed(name));
  }

  /** Returns a source with the headers and modules that it uses from its folder and below. */
  public static SourceTree around(String source) {
    Path file = FileNames.path(source);
    String name = file.getFileName().toString();
    SortedMap<String, Path> files = new TreeMap<>();
    Imports.reachable(
            SourceFile.read(name, file),
            other -> new File(file.toFile().getParentFile(), other).isFile(),
            other -> SourceFile.read(other, file.resolveSibling(other)))
        .forEach(found -> files.put(found.name(), file.resolveSibling(found.name())));
    return new SourceTree(files, Location.of(source.substring(0, source.length() - name.length())));
  }

  /** Returns the tree that holds just one file, under the given name. */
  public static SourceTree ofFile(String name, Path file) {
    return new SourceTree(new TreeMap<>(Map.of(name, file)), Location.HERE);
  }

  /** Returns the sources of all languages. */
  public List<SourceFile> sources() {
    return Stream.of(Language.values()).flatMap(language -> sources(language).stream()).toList();
  }

  /** Returns the folders that have a file whose name passes the test. */
  List<String> foldersWith(Predicate<String> test) {
    return files.keySet().stream()
        .filter(test)
        .map(name -> name.substring(0, name.lastIndexOf('/') + 1))
        .distinct()
        .toList();
  }

  boolean has(String name) {
    return files.containsKey(name);
  }

  SourceFile read(String name) {
    return SourceFile.read(name, files.get(name));
  }

  /** Returns the sources of one language. */
  List<SourceFile> sources(Language language) {
    return files.keySet().stream()
        .filter(name -> Language.ofFile(name).equals(Optional.of(language)))
        .map(this::read)
        .toList();
  }
}
