package dev.countout.judge.languages;

import dev.countout.judge.run.Platform;
import dev.countout.judge.sandbox.SystemFolders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * C and C++. The entry file is linked with an archive of the other sources that compile and have no
 * {@code main}, so the linker takes only those that the program needs.
 */
final class CRecipe extends Recipe {
  private static final String C_17 = "-std=gnu17";
  private static final String CPP_17 = "-std=gnu++17";
  private static final String CPP_20 = "-std=gnu++20";

  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^[ \\t]*+#[ \\t]*+include[ \\t]*+\"([^\"\\n]++)\"");
  private static final Pattern HEADER =
      Pattern.compile("(?i).*\\.(h|hh|hpp|hxx|h\\+\\+|inc|inl|ipp|tpp|tcc)");
  private static final Pattern MAIN = Pattern.compile("(?<![\\w.:>])main\\s*+\\(");

  /** Matches the start of a function's definition. Group 1 is the function's name. */
  private static final Pattern DEFINITION =
      Pattern.compile(
          "\\b(?!(?:if|for|while|switch|catch)\\b)(\\w++)\\s*+\\([^;{}()]*+(?:\\([^;{}()]*+\\)[^;{}()]*+)*+\\)[^;{}()]*+\\{");

  /** Matches a block that is off by default, such as a self-test under {@code #ifdef TEST}. */
  private static final Pattern SWITCHED_OFF =
      Pattern.compile(
          "(?s)#[ \\t]*+(?:ifdef|if[ \\t]++(?:0|defined))\\b(?![ (]*+ONLINE_JUDGE)[^#]*+(?:#(?![ \\t]*+(?:el|endif))[^#]*+)*+");

  private static final String TRIAL_PROGRAM =
      "#ifdef __cplusplus\n#include <vector>\n#endif\n#include <stdio.h>\nint main(void) { return puts(\"1\") < 0; }\n";

  private final String compiler;

  /** The values of {@code -std} to try, in turn. */
  private final List<String> standards;

  private CRecipe(String name, List<String> extensions, String compiler, List<String> standards) {
    super(
        new Facts(name, extensions, NEVER, TimeAllowance.NONE, TRIAL_PROGRAM),
        new Clues(
            "\\b(argv|args|arguments)\\s*\\[\\s*\\w",
            "f?open|freopen|\\w*fstream\\s+\\w+",
            /* cause= */ "^\\S.*\\berror: .*|(undefined reference to|multiple definition of) .*",
            NEVER));
    this.compiler = compiler;
    this.standards = standards;
  }

  static CRecipe forC() {
    return new CRecipe("C", List.of(".c"), "gcc", List.of(C_17));
  }

  static CRecipe forCpp() {
    return new CRecipe("C++", List.of(".cpp", ".cc", ".cxx"), "g++", List.of(CPP_20, CPP_17));
  }

  @Override
  Toolchain locate(ToolFinder finder) {
    return locate(finder.find(compiler), finder);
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
  boolean mayNeed(String name) {
    return HEADER.matcher(name).matches();
  }

  /** Only code is followed, so that {@code #include "marks.txt"} cannot bring in a private file. */
  @Override
  List<String> imports(SourceFile source, Predicate<String> exists) {
    return SourceFile.matches(INCLUDE, source.text()).stream()
        .flatMap(name -> source.resolve(name).stream())
        .filter(
            name ->
                mayNeed(name)
                    || Language.ofFile(name)
                        .filter(each -> each.recipe() instanceof CRecipe)
                        .isPresent())
        .filter(exists)
        .toList();
  }

  @Override
  boolean hasMain(SourceFile source) {
    return MAIN.matcher(SWITCHED_OFF.matcher(source.code()).replaceAll("")).find();
  }

  @Override
  List<Plan> plans(BuildRequest request) {
    return plans(request, CommandLine.EMPTY, Map.of());
  }

  /** Returns a plan for each standard, with extra flags and variables. */
  List<Plan> plans(BuildRequest request, CommandLine flags, Map<String, List<Word>> variables) {
    List<SourceFile> helpers = helpers(request);
    List<Plan> plans = new ArrayList<>();
    for (String standard : standards) {
      List<Step> steps = new ArrayList<>();
      List<Word> objects = new ArrayList<>();
      for (SourceFile helper : helpers) {
        Word object = Word.built("a." + (objects.size() + 1) + ".o");
        CommandLine options =
            asLibrary(request, flags, objects.size() + 1).and("-c", "-o").and(object);
        steps.add(
            new Step.Compile(command(request, helper, standard, options), Step.Role.OPTIONAL));
        objects.add(object);
      }
      SourceFile start = request.driver().orElse(request.entry());
      CommandLine link =
          command(request, start, standard, flags.and("-o").and(request.executable()));
      if (request.driver().isPresent()) {
        Word object = Word.built("a.0.o");
        CommandLine options = asLibrary(request, flags, 0).and("-c", "-o").and(object);
        steps.add(
            new Step.Compile(
                command(request, request.entry(), standard, options), Step.Role.BUILD));
        String dropUnused =
            request.platform().os() == Platform.Os.MAC ? "-Wl,-dead_strip" : "-Wl,--gc-sections";
        link = link.and("-x", "none").and(object).and(dropUnused);
      }
      if (!objects.isEmpty()) {
        Word archive = Word.built("a." + objects.size() + ".a");
        CommandLine pack = CommandLine.EMPTY.and("ar", "rcs").and(archive).and(objects.stream());
        steps.add(new Step.Compile(pack, Step.Role.OPTIONAL));
        link = link.and("-x", "none").and(archive);
      }
      steps.add(new Step.Compile(standard.equals(C_17) ? link.and("-lm") : link, Step.Role.BUILD));
      String remark =
          standard.equals(CPP_17)
              ? "The source does not build as C++20, so it was built as C++17."
              : "";
      plans.add(
          new Plan(
              steps, CommandLine.EMPTY.and(request.executable()), variables, Map.of(), remark));
    }
    return plans;
  }

  /**
   * Under a driver, the author's own {@code main} must do no harm. So it gets another name, and a
   * section of its own, which the linker drops together with whatever it calls.
   */
  private static CommandLine asLibrary(BuildRequest request, CommandLine flags, int number) {
    return request.driver().isEmpty()
        ? flags
        : flags.and("-Dmain=unused_main_" + number, "-ffunction-sections");
  }

  /** Returns plans that give each source to the compiler with these options, and link nothing. */
  List<Plan> inspections(BuildRequest request, CommandLine options) {
    List<SourceFile> helpers = helpers(request);
    List<Plan> plans = new ArrayList<>();
    for (String standard : standards) {
      List<Step> steps = new ArrayList<>();
      steps.add(
          new Step.Compile(command(request, request.entry(), standard, options), Step.Role.CHECK));
      for (SourceFile helper : helpers) {
        steps.add(
            new Step.Compile(command(request, helper, standard, options), Step.Role.OPTIONAL));
      }
      plans.add(Plan.of(steps, CommandLine.EMPTY));
    }
    return plans;
  }

  /**
   * Returns the other sources, to link as a static library. The author's own come first, and among
   * them those whose header the entry file includes.
   */
  private static List<SourceFile> helpers(BuildRequest request) {
    List<String> included = SourceFile.matches(INCLUDE, request.entry().text());
    Predicate<SourceFile> isIncluded =
        source ->
            included.stream()
                .anyMatch(header -> ("/" + header).contains("/" + source.stem() + "."));
    return Stream.of(request.project().language(), Language.C)
        .distinct()
        .flatMap(language -> request.others(language).stream())
        .filter(
            source -> !source.hasMain() || (request.driver().isPresent() && !source.isBorrowed()))
        .sorted(
            Comparator.comparing(SourceFile::isBorrowed).thenComparing(isIncluded.negate()::test))
        .toList();
  }

  private CommandLine command(
      BuildRequest request, SourceFile source, String standard, CommandLine options) {
    boolean isC = source.language() == Language.C;
    CommandLine command = CommandLine.TOOL.and("-O2", isC ? C_17 : standard, "-DONLINE_JUDGE");
    Stream<String> headerFolders = request.names(this::mayNeed).stream().map(SourceFile::folderOf);
    for (String folder :
        Stream.concat(headerFolders, request.sharedFolders().stream()).distinct().toList()) {
      command = command.and("-idirafter").and(Word.source(folder));
    }
    // The compiler would take ADA.C for C++, and would not know bo.Cpp at all.
    return command
        .and(options.words().stream())
        .and("-x", isC ? "c" : "c++")
        .and(Word.source(source.name()));
  }

  /** If the linker misses a function, the cause is likely in a source that did not compile. */
  @Override
  String messagesOf(String failedStep, String earlierFailures) {
    return (failedStep.matches("(?is).*undefined (reference|symbol).*") ? earlierFailures : "")
        + failedStep;
  }

  @Override
  public List<String> foreignFolders() {
    return List.of("CMakeFiles");
  }

  @Override
  public Optional<CChecks> checks() {
    return Optional.of(new CChecks(this));
  }

  @Override
  public Optional<String> adviceOnBuild(String messages, Platform.Os os) {
    return Optional.of(
            "On macOS, g++ is really Clang, which has no bits/stdc++.h. Include the standard headers"
                + " that the program needs, or install GCC.")
        .filter(any -> os == Platform.Os.MAC && messages.contains("bits/stdc++.h"));
  }

  @Override
  public String adviceOnExitCode() {
    return ", so write int main and return 0";
  }

  @Override
  boolean takesDriver() {
    return true;
  }

  @Override
  boolean suitsDriver(SourceFile source, SourceFile driver) {
    return Imports.suppliesAName(
        source, driver, file -> SourceFile.matches(DEFINITION, file.code()));
  }
}
