package dev.countout.judge.build;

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
}
