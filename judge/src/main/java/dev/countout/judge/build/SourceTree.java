package dev.countout.judge.build;

import dev.countout.queries.io.FileNames;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The files that belong to one person, from which a program may be built.
 *
 * @param files where each file is, by its path within the tree
 * @param shownFolder what reports and replay commands put in front of those paths
 * @param unpacking the shell commands that make the files appear there, if they are in a zip
 */
public record SourceTree(
    SortedMap<String, Path> files, String shownFolder, List<String> unpacking) {
  private static final long MAX_OTHER_BYTES = 1 << 20;

  /** Returns whether a build may need a file. This leaves out videos and the like. */
  public static boolean isWorthCopying(String name, long size) {
    return size <= MAX_OTHER_BYTES || Language.ofFile(name).isPresent() || CRecipe.isHeader(name);
  }

  /** Returns a source with the headers and modules that it uses from its folder and below. */
  public static SourceTree around(String source) {
    Path file = FileNames.path(source);
    String name = file.getFileName().toString();
    Recipe recipe = Language.ofFile(name).orElseThrow().recipe();
    SortedMap<String, Path> files = new TreeMap<>();
    Predicate<String> exists = other -> new File(file.toFile().getParentFile(), other).isFile();
    Deque<String> waiting = new ArrayDeque<>(List.of(name));
    while (!waiting.isEmpty()) {
      String next = waiting.remove();
      if (files.put(next, file.resolveSibling(next)) == null) {
        waiting.addAll(recipe.imports(SourceFile.read(next, files.get(next)), exists));
      }
    }
    return new SourceTree(files, source.substring(0, source.length() - name.length()), List.of());
  }

  /**
   * Returns the files at which a program begins. Only the files that pass the test are looked at.
   */
  public List<String> entries(Predicate<String> isConsidered) {
    SortedMap<String, Path> considered = new TreeMap<>(files);
    considered.keySet().removeIf(isConsidered.negate());
    SourceTree part = new SourceTree(considered, shownFolder, unpacking);
    return Stream.of(Language.values())
        .flatMap(language -> language.recipe().entries(part.sources(language)).stream())
        .map(SourceFile::name)
        .sorted()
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
