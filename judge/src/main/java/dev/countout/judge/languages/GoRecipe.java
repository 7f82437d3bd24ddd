package dev.countout.judge.languages;

import dev.countout.judge.run.Platform;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Go. The entry file is built with the files of its package that it needs. */
final class GoRecipe extends Recipe {
  private static final Pattern PACKAGE = Pattern.compile("\\A\\s*+package\\s++(\\w++)");
  private static final Pattern MAIN = Pattern.compile("\\bfunc\\s++main\\s*+\\(");
  private static final Pattern MINOR_VERSION = Pattern.compile("1\\.(\\d{1,4})");
  private static final Pattern DECLARATION =
      Pattern.compile("(?mU)^(?:func\\s*+(?:\\([^)\\n]*+\\))?|type|var|const)\\s*+(\\w++)");

  GoRecipe() {
    super(
        new Facts(
            "Go",
            List.of(".go"),
            /* commands= */ "go",
            new TimeAllowance(1, 2),
            "package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }\n"),
        new Clues("os\\.Args", "Open|Create|ReadFile", /* cause= */ "^[^#\\n].*", NEVER));
  }

  @Override
  Toolchain locate(ToolFinder finder) {
    Path found = finder.find("go");
    String name = found.getFileName().toString();
    List<String> lines = finder.ask(found, "env", "GOROOT", "GOCACHE", "GOVERSION");
    if (lines.size() < 2 || !new File(lines.get(1)).isAbsolute()) {
      return Toolchain.installedAt(found, name);
    }
    Path root = Path.of(lines.get(0));
    // Go compiles its library into this cache. The user's own cache holds private code, so it is
    // not used.
    File cache = new File(lines.get(1) + "-countout");
    cache.mkdirs();
    return Toolchain.installedAt(root.resolve("bin").resolve(name), name)
        .reading(List.of(root))
        .caching(cache.toPath())
        .with("GOROOT", root.toString())
        .with("GOCACHE", cache.getPath())
        .with("GOVERSION", lines.get(lines.size() - 1))
        .with("GOTOOLCHAIN", "local")
        .with("GOPROXY", "off")
        .with("CGO_ENABLED", "0");
  }

  @Override
  boolean hasMain(SourceFile source) {
    return MAIN.matcher(source.code()).find();
  }

  private static String packageOf(SourceFile source) {
    return SourceFile.matches(PACKAGE, source.code()).stream().findFirst().orElse("main");
  }

  @Override
  List<Plan> plans(BuildRequest request) {
    SourceFile entry = request.entry();
    CommandLine run = CommandLine.EMPTY.and(request.executable());
    if (!packageOf(entry).equals("main")) {
      String message =
          "the package is " + packageOf(entry) + ", but a program must be in package main";
      return List.of(Plan.of(List.of(new Step.Fail(message)), run));
    }
    List<SourceFile> helpers =
        request.others(Language.GO).stream()
            .filter(
                source ->
                    (source.isBorrowed() || source.folder().equals(entry.folder()))
                        && packageOf(source).equals("main")
                        && !hasMain(source))
            .toList();
    Optional<SourceFile> module = request.above("go.mod").stream().findFirst();
    CommandLine build =
        module.isPresent()
            ? buildInside(entry.folder(), request.platform().os())
            : CommandLine.TOOL.and("build");
    CommandLine start = build.and("-o").and(request.executable());
    Step.Role role = module.isPresent() ? Step.Role.BUILD_ELSEWHERE : Step.Role.BUILD;
    List<Step> preparation = module.map(file -> prepare(file, request)).orElse(List.of());
    return Imports.plansByNames(
            entry, helpers, DECLARATION, files -> new Step.Compile(start.and(files), role), run)
        .stream()
        .map(
            plan ->
                Plan.of(Stream.concat(preparation.stream(), plan.steps().stream()).toList(), run))
        .toList();
  }

  /**
   * Go finds a module's other packages only from inside it, and has the option -C only from 1.20.
   */
  private static CommandLine buildInside(String folder, Platform.Os os) {
    return os == Platform.Os.WINDOWS
        ? CommandLine.TOOL.and("build", "-C").and(Word.source(folder))
        : CommandLine.EMPTY
            .and("sh", "-c", "cd \"$0\" && exec \"$@\"")
            .and(Word.source(folder))
            .and(CommandLine.TOOL.words().stream())
            .and("build");
  }

  /**
   * Returns steps that give a module a go.mod which the installed Go accepts. Go refuses a module
   * that names a newer version, even if its code needs nothing new.
   */
  private static List<Step> prepare(SourceFile module, BuildRequest request) {
    int installed = minorVersion(request.toolVariables().getOrDefault("GOVERSION", ""));
    List<String> original = module.text().lines().toList();
    List<String> accepted =
        original.stream()
            .filter(line -> !line.matches("\\s*toolchain\\s.*"))
            .map(
                line ->
                    line.matches("\\s*go\\s+1\\..*")
                        ? "go 1." + Math.min(installed, minorVersion(line))
                        : line)
            .toList();
    List<Step> steps = new ArrayList<>();
    request
        .names(
            name ->
                !SourceTree.isBorrowed(name)
                    && name.startsWith(module.folder())
                    && name.matches(".*(\\.go|go\\.mod|go\\.sum|modules\\.txt)"))
        .forEach(name -> steps.add(new Step.Place(name, name)));
    if (!accepted.equals(original)) {
      steps.add(new Step.Write(module.name(), String.join("\n", accepted), /* inReplay= */ true));
    }
    return steps;
  }

  /** Returns 19 for a text such as go1.19.8, and the largest int if the text has no version. */
  private static int minorVersion(String text) {
    return SourceFile.matches(MINOR_VERSION, text).stream()
        .mapToInt(Integer::parseInt)
        .findFirst()
        .orElse(Integer.MAX_VALUE);
  }
}
