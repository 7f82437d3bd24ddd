package dev.countout.judge.build;

import static java.util.stream.Collectors.joining;

import dev.countout.judge.sandbox.SystemFolders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * C and C++. The entry file is linked with an archive of the other sources that compile and have no
 * {@code main}, so the linker takes only those that the program needs.
 */
final class CRecipe implements Recipe {
  private static final String C_17 = "-std=gnu17";
  private static final String CPP_17 = "-std=gnu++17";
  private static final String CPP_20 = "-std=gnu++20";

  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^[ \\t]*+#[ \\t]*+include[ \\t]*+\"([^\"\\n]++)\"");
  private static final Pattern HEADER =
      Pattern.compile("(?i).*\\.(h|hh|hpp|hxx|h\\+\\+|inc|inl|ipp|tpp|tcc)");
  private static final Pattern MAIN = Pattern.compile("(?<![\\w.:>])main\\s*+\\(");

  /** Matches a block that is off by default, such as a self-test under {@code #ifdef TEST}. */
  private static final Pattern SWITCHED_OFF =
      Pattern.compile(
          "(?s)#[ \\t]*+(?:ifdef|if[ \\t]++(?:0|defined))\\b(?![ (]*+ONLINE_JUDGE)[^#]*+(?:#(?![ \\t]*+(?:el|endif))[^#]*+)*+");

  /** Matches the tag at the end of such a warning, under the names that GCC and Clang use. */
  private static final Pattern SERIOUS =
      Pattern.compile(
          "\\[-W(return-type|(maybe-|sometimes-)?uninitialized|array-bounds|format|format-overflow"
              + "|format-extra-args|aggressive-loop-optimizations|stringop-overflow|overflow"
              + "|div-by-zero|shift-count-overflow|sequence-point|unsequenced|return-local-addr"
              + "|implicit-function-declaration|int-conversion|infinite-recursion|use-after-free)=?\\d?]$");

  @Override
  public Toolchain locate(Language language, ToolFinder finder) {
    return locate(finder.find(language == Language.C ? "gcc" : "g++"), finder);
  }

  /**
   * Returns the toolchain of a compiler, which also tells where its parts and its libraries are.
   */
  static Toolchain locate(Path compiler, ToolFinder finder) {
    Toolchain toolchain = Toolchain.installedAt(compiler, compiler.getFileName().toString());
    if (!finder.platform().sandboxed()
        || SystemFolders.all().contains(ToolFinder.realPath(compiler).getParent())) {
      return toolchain;
    }
    List<String> lines = new ArrayList<>(finder.ask(compiler, "-print-sysroot"));
    for (String line : finder.ask(compiler, "-print-search-dirs")) {
      // GCC keeps the headers of its library in a folder named include, beside one named lib.
      Stream.of(line.replaceFirst("^\\w+: =?", "").split(":", -1))
          .forEach(
              folder -> lines.addAll(List.of(folder, folder.replaceFirst("/lib/$", "/include"))));
    }
    return toolchain.reading(
        ToolFinder.paths(lines).stream()
            .filter(path -> ToolFinder.realPath(path).getParent() != null)
            .toList());
  }

  @Override
  public String trialProgram() {
    return "#ifdef __cplusplus\n#include <vector>\n#endif\n#include <stdio.h>\nint main(void) { return puts(\"1\") < 0; }\n";
  }

  static boolean isHeader(String name) {
    return HEADER.matcher(name).matches();
  }

  /** Only code is followed, so that {@code #include "marks.txt"} cannot bring in a private file. */
  @Override
  public List<String> imports(SourceFile source, Predicate<String> exists) {
    return SourceFile.matches(INCLUDE, source.text()).stream()
        .flatMap(name -> source.resolve(name).stream())
        .filter(
            name -> isHeader(name) || Language.ofFile(name).filter(Language::isCOrCpp).isPresent())
        .filter(exists)
        .toList();
  }

  @Override
  public boolean hasMain(SourceFile source) {
    return MAIN.matcher(SWITCHED_OFF.matcher(source.code()).replaceAll("")).find();
  }

  @Override
  public List<String> build(Workshop shop) {
    return build(shop, List.of(List.of()));
  }

  /** Builds with the first of some lists of extra flags that works, and returns the run command. */
  static List<String> build(Workshop shop, List<List<String>> choices) {
    List<Runnable> ways = new ArrayList<>();
    for (List<String> flags : choices) {
      for (String standard : standards(shop)) {
        ways.add(
            () -> {
              link(shop, standard, flags);
              shop.remark(
                  standard.equals(CPP_17)
                      ? "The source does not build as C++20, so it was built as C++17."
                      : "");
            });
      }
    }
    shop.tryInTurn(ways);
    return List.of(shop.executable());
  }

  private static List<String> standards(Workshop shop) {
    return shop.build().language() == Language.C ? List.of(C_17) : List.of(CPP_20, CPP_17);
  }

  private static void link(Workshop shop, String standard, List<String> flags) {
    List<String> objects = new ArrayList<>();
    StringBuilder helperErrors = new StringBuilder();
    for (SourceFile helper : helpers(shop)) {
      String object = Workshop.built("a." + (objects.size() + 1) + ".o");
      try {
        shop.compile(command(shop, helper, standard, flags, List.of("-c", "-o", object)));
        objects.add(object);
      } catch (BuildFailure perhapsNotNeeded) {
        helperErrors.append(perhapsNotNeeded.getMessage());
      }
    }
    List<String> command =
        command(shop, shop.entry(), standard, flags, List.of("-o", shop.executable()));
    if (!objects.isEmpty()) {
      String archive = Workshop.built("a." + objects.size() + ".a");
      shop.compile(Workshop.words("ar rcs " + archive, objects));
      command.addAll(List.of("-x", "none", archive));
    }
    if (shop.build().language() == Language.C) {
      command.add("-lm");
    }
    try {
      shop.compile(command);
    } catch (BuildFailure failure) {
      // If the linker misses a function, the cause is likely in a source that did not compile.
      throw failure.getMessage().matches("(?is).*undefined (reference|symbol).*")
          ? new BuildFailure(helperErrors + failure.getMessage(), failure.command())
          : failure;
    }
  }

  /** Returns the sources for the archive. ring.c comes early if the entry file includes ring.h. */
  private static List<SourceFile> helpers(Workshop shop) {
    List<String> included = SourceFile.matches(INCLUDE, shop.entry().text());
    return Stream.of(shop.build().language(), Language.C)
        .distinct()
        .flatMap(language -> shop.others(language).stream())
        .filter(source -> !source.language().recipe().hasMain(source))
        .sorted(
            Comparator.comparing(
                source ->
                    included.stream()
                        .noneMatch(header -> ("/" + header).contains("/" + source.stem() + "."))))
        .toList();
  }

  private static List<String> command(
      Workshop shop, SourceFile source, String standard, List<String> flags, List<String> output) {
    boolean isC = source.language() == Language.C;
    List<String> command =
        new ArrayList<>(
            Workshop.words(
                Workshop.TOOL + " -O2 " + (isC ? C_17 : standard) + " -DONLINE_JUDGE", flags));
    shop.tree().files().keySet().stream()
        .filter(CRecipe::isHeader)
        .map(header -> header.substring(0, header.lastIndexOf('/') + 1))
        .distinct()
        .forEach(folder -> command.addAll(List.of("-idirafter", Workshop.source(folder))));
    command.addAll(output);
    // The compiler would take ADA.C for C++, and would not know bo.Cpp at all.
    command.addAll(List.of("-x", isC ? "c" : "c++", Workshop.source(source.name())));
    return command;
  }

  static List<String> seriousWarnings(Workshop shop) {
    return inspect(shop, List.of("-Wall", "-S", "-o", Workshop.built("a.s")))
        .flatMap(String::lines)
        .filter(line -> line.startsWith(shop.copy().folder().toString()))
        .filter(SERIOUS.asPredicate())
        .map(shop.copy()::withUsersPaths)
        .distinct()
        .toList();
  }

  /** Returns the project's own lines after preprocessing, without those of the system's headers. */
  static String preprocessed(Workshop shop) {
    // A line such as '# 3 "ring.h"' says which file the lines after it come from.
    return inspect(shop, List.of("-E"))
        .flatMap(text -> Stream.of(text.split("(?m)^# \\d+ \"")))
        .filter(part -> part.startsWith(shop.copy().folder().toString().replace("\\", "\\\\")))
        .map(part -> part.substring(part.indexOf('\n') + 1))
        .collect(joining("\n"));
  }

  /** Returns what the compiler prints for each source that it accepts with these options. */
  private static Stream<String> inspect(Workshop shop, List<String> options) {
    return Stream.concat(Stream.of(shop.entry()), helpers(shop).stream())
        .flatMap(
            source -> {
              for (String standard : standards(shop)) {
                try {
                  return Stream.of(
                      shop.compile(command(shop, source, standard, List.of(), options)));
                } catch (BuildFailure inThisStandard) {
                  // Try the older standard. A source that fails in both is not part of the program.
                }
              }
              return Stream.empty();
            });
  }

  @Override
  public Pattern causeOfFailure() {
    return Pattern.compile("^\\S.*\\berror: .*|(undefined reference to|multiple definition of) .*");
  }
}
