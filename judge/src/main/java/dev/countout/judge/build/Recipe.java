package dev.countout.judge.build;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** How the programs of one language are found, built and run. */
interface Recipe {
  /** Finds the compiler or interpreter. Throws an error if it is not installed. */
  Toolchain locate(Language language, ToolFinder finder);

  /** Returns a tiny program that uses the standard library, to test the toolchain with. */
  String trialProgram();

  /** Returns the other files that a source names. {@code exists} tells which files there are. */
  default List<String> imports(SourceFile source, Predicate<String> exists) {
    return List.of();
  }

  /** Returns whether a source has the function at which a program begins. */
  default boolean hasMain(SourceFile source) {
    return true;
  }

  /** Builds the workshop's program, and returns the command that runs it. */
  List<String> build(Workshop shop);

  /** Returns the pattern that finds the cause in a line of the compiler's messages. */
  default Pattern causeOfFailure() {
    return Pattern.compile("^.*\\berror(\\[\\w+])?: .*|^\\w*Error\\b.*");
  }

  /** Returns whether a failed run's standard error says that the language's heap was full. */
  default boolean ranOutOfHeap(String errors) {
    return false;
  }
}
