package dev.countout.judge.languages;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The further checks of a C or C++ program: the sanitizers, and what its compiler can tell. */
public final class CChecks {
  /**
   * The macro turns on the checks of GCC's C++ library, which see an index past a vector's size.
   */
  private static final String SANITIZER_FLAGS =
      "-g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

  /**
   * The optimisation flags to try in turn. The optimiser can remove a bug, so it is off if
   * possible. But then a plain {@code inline} function in C has no body to link to, unless it gets
   * its old meaning.
   */
  private static final List<String> OPTIMISATIONS = List.of("-O0", "-O0 -fgnu89-inline", "-O2");

  /** A leak does no harm on an online judge. A failed check aborts, and its line is reported. */
  private static final Map<String, List<Word>> SANITIZER_OPTIONS =
      Map.of(
          "ASAN_OPTIONS", CommandLine.EMPTY.andUnshown("detect_leaks=0:handle_abort=1").words(),
          "UBSAN_OPTIONS", CommandLine.EMPTY.andUnshown("print_stacktrace=1").words());

  /** Matches the tag at the end of a warning that usually means a bug, in GCC and in Clang. */
  private static final Pattern SERIOUS =
      Pattern.compile(
          "\\[-W(return-type|(maybe-|sometimes-)?uninitialized|array-bounds|format|format-overflow"
              + "|format-extra-args|aggressive-loop-optimizations|stringop-overflow|overflow"
              + "|div-by-zero|shift-count-overflow|sequence-point|unsequenced|return-local-addr"
              + "|implicit-function-declaration|int-conversion|infinite-recursion|use-after-free)=?\\d?]$");

  private final CRecipe recipe;

  CChecks(CRecipe recipe) {
    this.recipe = recipe;
  }

  /** Returns the sanitized program, or throws a {@link BuildFailure}. */
  public Solution buildSanitized(Builder builder) {
    return builder.build(
        OPTIMISATIONS.stream()
            .filter(flags -> builder.project().language() == Language.C || !flags.contains("gnu89"))
            .map(flags -> CommandLine.EMPTY.and((flags + " " + SANITIZER_FLAGS).split(" ", -1)))
            .flatMap(flags -> recipe.plans(builder.request, flags, SANITIZER_OPTIONS).stream())
            .toList());
  }

  /** Returns one line for each of the compiler's warnings that usually means a bug. */
  public List<String> seriousWarnings(Builder builder) {
    CommandLine options = CommandLine.EMPTY.and("-Wall", "-S", "-o").and(Word.built("a.s"));
    return builder
        .printedBy(recipe.inspections(builder.request, options))
        .lines()
        .filter(line -> line.startsWith(builder.copy.folder().toString()))
        .filter(SERIOUS.asPredicate())
        .map(builder.copy::withUsersPaths)
        .distinct()
        .toList();
  }

  /** Returns the project's own lines after preprocessing, without those of the system's headers. */
  public String compiledText(Builder builder) {
    String text =
        builder.printedBy(recipe.inspections(builder.request, CommandLine.EMPTY.and("-E")));
    // A line such as '# 3 "ring.h"' says which file the lines after it come from.
    return Stream.of(text.split("(?m)^# \\d+ \""))
        .filter(part -> part.startsWith(builder.copy.folder().toString().replace("\\", "\\\\")))
        .map(part -> part.substring(part.indexOf('\n') + 1))
        .collect(joining("\n"));
  }
}
