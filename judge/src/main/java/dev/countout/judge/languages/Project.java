package dev.countout.judge.languages;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;

/**
 * One program's source code.
 *
 * @param tree the files that it may use
 * @param entry the name of the file at which it begins
 */
public record Project(SourceTree tree, String entry) {
  public Language language() {
    return Language.ofFile(entry).orElseThrow();
  }

  /** Returns the entry file's name in reports. */
  public String shownEntry() {
    return tree.location().shownFolder() + entry;
  }

  public Path entryFile() {
    return tree.files().get(entry);
  }

  /** Returns the program that consists of the entry file, with none of the other files. */
  public Project alone() {
    return new Project(SourceTree.ofFile(entry, entryFile()), entry);
  }

  /** Returns the text of all the sources in the program's language. */
  public String text() {
    return tree.sources(language()).stream().map(SourceFile::text).collect(joining("\n"));
  }

  public boolean hasMain() {
    return tree.read(entry).hasMain();
  }
}
