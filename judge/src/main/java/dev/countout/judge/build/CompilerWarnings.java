package dev.countout.judge.build;

import java.util.List;
import java.util.regex.Pattern;

/** Asks the C or C++ compiler for the warnings that usually mean a bug. */
public final class CompilerWarnings {
  /** Matches the tag at the end of such a warning, under the names that GCC and Clang use. */
  private static final Pattern SERIOUS =
      Pattern.compile(
          "\\[-W(return-type|(maybe-|sometimes-)?uninitialized|array-bounds|format|format-overflow"
              + "|format-extra-args|aggressive-loop-optimizations|stringop-overflow|overflow"
              + "|div-by-zero|shift-count-overflow|sequence-point|unsequenced|return-local-addr"
              + "|implicit-function-declaration|int-conversion|infinite-recursion|use-after-free)=?\\d?]$");

  private CompilerWarnings() {}

  /** Returns one line for each warning, or none if the source is in another language. */
  public static List<String> of(SourceBuild build) {
    if (!build.source().isCOrCpp()) {
      return List.of();
    }
    try {
      return build
          .withFlags("warnings-", List.of("-Wall", "-S"))
          .compile()
          .lines()
          .filter(line -> line.startsWith(build.source().asArgument() + ":"))
          .filter(SERIOUS.asPredicate())
          .distinct()
          .toList();
    } catch (BuildFailure warningsAreErrors) {
      return List.of();
    }
  }
}
