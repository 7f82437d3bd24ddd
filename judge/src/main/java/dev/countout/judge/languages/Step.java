package dev.countout.judge.languages;

/**
 * One step of a build. {@link Builder} carries steps out, and a report prints them as the replay.
 */
public sealed interface Step {
  /** How a file is changed when it is placed. */
  enum Change {
    NONE,
    DROP_INVALID_BYTES,
    DROP_INVALID_BYTES_AND_BYTE_ORDER_MARK
  }

  /**
   * Puts the source {@code original} where its compiler expects it, which is at {@code name}. The
   * text {@code prefix} goes in front of its first line.
   */
  record Place(String original, String name, Change change, String prefix) implements Step {
    Place(String original, String name) {
      this(original, name, Change.NONE, "");
    }
  }

  /** Adds a small file to the sources. A replay needs it only if {@code inReplay} is true. */
  record Write(String name, String text, boolean inReplay) implements Step {}

  /** What a run of a compiler is for. */
  enum Role {
    BUILD,
    /**
     * The same, with a command that changes its own folder, so a replay gives it absolute paths.
     */
    BUILD_ELSEWHERE,
    /** It may fail. If it does, the later commands leave out the file that it was to make. */
    OPTIONAL,
    /** It only checks a source, so a replay does not need it. */
    CHECK
  }

  /** Runs a compiler. */
  record Compile(CommandLine command, Role role) implements Step {}

  /** Fails the build with a message. */
  record Fail(String message) implements Step {}
}
