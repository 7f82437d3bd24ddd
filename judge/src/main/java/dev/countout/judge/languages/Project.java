package dev.countout.judge.languages;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * One program's source code.
 *
 * @param tree the files that it may use
 * @param entry the name of the file that is judged; the program begins there, unless it has a
 *     driver
 * @param driver the name of the user's own file that calls the judged one, if there is such a file
 */
public record Project(SourceTree tree, String entry, Optional<String> driver) {
  public Project(SourceTree tree, String entry) {
    this(tree, entry, Optional.empty());
  }

  public Language language() {
    return Language.ofFile(entry).orElseThrow();
  }

  /** Returns the entry file's name in reports. */
  public String shownEntry() {
    return tree.shownPath(entry);
  }

  public Path entryFile() {
    return tree.files().get(entry);
  }

  /** Returns this program with none of its author's files but the entry file. */
  public Project alone() {
    SortedMap<String, Path> files = new TreeMap<>(tree.files());
    files.keySet().removeIf(name -> !name.equals(entry) && !SourceTree.isBorrowed(name));
    return new Project(new SourceTree(files, tree.location(), tree.borrowed()), entry, driver);
  }

  /**
   * Returns the text of the code that reads the input: the driver, or else the author's sources.
   */
  public String text() {
    return tree.sources(language()).stream()
        .filter(source -> driver.map(source.name()::equals).orElse(!source.isBorrowed()))
        .map(SourceFile::text)
        .collect(joining("\n"));
  }

  public boolean hasMain() {
    return tree.read(driver.orElse(entry)).hasMain();
  }
}
