package dev.countout.judge.languages;

import java.util.List;
import java.util.stream.Stream;

/**
 * One word of a command. Its kind decides what it becomes when the judge runs the command, and what
 * it becomes in a replay, where the files are the user's own.
 *
 * @param kind what the word stands for
 * @param text the word itself, or the name of the file that it stands for
 * @param parts the paths of a {@link Kind#PATH_LIST}
 */
public record Word(Kind kind, String text, List<Word> parts) {
  /** What a word stands for. */
  public enum Kind {
    TEXT,
    /** Text that only the judge needs, so a replay leaves it out. */
    UNSHOWN,
    /** The language's compiler or interpreter. */
    TOOL,
    /** The {@code java} command. */
    JAVA,
    /** A file or folder among the program's sources. */
    SOURCE,
    /** A file or folder that the build makes. */
    BUILT,
    /** Some text, and then paths that are joined as those of a class path are. */
    PATH_LIST
  }

  Word(Kind kind, String text) {
    this(kind, text, List.of());
  }

  static Word pathList(String start, Stream<Word> paths) {
    return new Word(Kind.PATH_LIST, start, paths.toList());
  }

  static Word source(String name) {
    return new Word(Kind.SOURCE, name);
  }

  static Word built(String name) {
    return new Word(Kind.BUILT, name);
  }
}
