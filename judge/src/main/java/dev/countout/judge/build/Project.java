package dev.countout.judge.build;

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
    return tree.shownFolder() + entry;
  }
}
