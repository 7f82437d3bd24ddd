package dev.countout.judge.languages;

import dev.countout.queries.io.FileNames;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The files that belong to one person, from which a program may be built.
 *
 * @param files where each file is, by its path within the tree
 * @param location where the user finds the person's own files
 * @param borrowed the folders of the tree that hold a course's files or a driver, each with the
 *     folder in which the user finds those files. Their names begin with {@link #BORROWED}
 */
public record SourceTree(
    SortedMap<String, Path> files, Location location, Map<String, String> borrowed) {
  /** A person's hidden folders are set aside, so none of their own has a name that begins so. */
  static final String BORROWED = ".borrowed-";

  private static final long MAX_OTHER_BYTES = 1 << 20;

  public SourceTree(SortedMap<String, Path> files, Location location) {
    this(files, location, Map.of());
  }

  /** Returns this tree with another one's files in a folder of their own. */
  SourceTree borrowing(String folder, SourceTree other) {
    SortedMap<String, Path> allFiles = new TreeMap<>(files);
    other.files.forEach((name, file) -> allFiles.put(folder + name, file));
    Map<String, String> folders = new LinkedHashMap<>(borrowed);
    folders.put(folder, other.location.shownFolder());
    return new SourceTree(allFiles, location, folders);
  }

  public static boolean isBorrowed(String name) {
    return name.startsWith(BORROWED);
  }

  /** Returns the path at which the user finds a file or folder of the tree. */
  public String shownPath(String name) {
    int end = name.indexOf('/') + 1;
    return isBorrowed(name)
        ? borrowed.get(name.substring(0, end)) + name.substring(end)
        : location.shownFolder() + name;
  }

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
