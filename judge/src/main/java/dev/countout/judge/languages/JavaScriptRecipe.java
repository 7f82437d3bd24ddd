package dev.countout.judge.languages;

import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Platform;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** JavaScript, which Node runs. */
final class JavaScriptRecipe extends Recipe {
  /** Node's default stack size, which is used when the system's limit cannot be raised. */
  private static final long DEFAULT_STACK_KILOBYTES = 984;

  private static final String PACKAGE_FILE = "package.json";

  private static final Pattern IMPORT =
      Pattern.compile("\\b(?:require|import|from)\\s*+\\(?\\s*+['\"](\\.[^'\"\\n]*+)['\"]");
  private static final Pattern MODULE_SYNTAX =
      Pattern.compile("(?m)^\\s*+(?:import|export)\\b(?!\\s*+[(:])");
  private static final Pattern RELATIVE_STDIN = Pattern.compile("['\"`](?:\\./)?dev/stdin");

  JavaScriptRecipe() {
    super(
        new Facts(
            "JavaScript",
            List.of(".js"),
            /* commands= */ "node|nodejs|.*\\.js",
            new TimeAllowance(3, 2),
            "require('fs'); console.log(1);\n"),
        new Clues(
            "process\\.argv",
            "open|(?:read|write)FileSync",
            /* cause= */ "^\\w*Error\\b.*",
            "JavaScript heap out of memory"));
  }

  @Override
  public List<String> foreignFolders() {
    return List.of("node_modules");
  }

  @Override
  Toolchain locate(ToolFinder finder) {
    Path found = finder.find("node");
    return Toolchain.installedAt(
            ToolFinder.paths(finder.ask(found, "-p", "process.execPath")).stream()
                .findFirst()
                .orElse(found),
            found.getFileName().toString())
        // Node stops if it cannot read OpenSSL's settings, and those can be anywhere.
        .with("OPENSSL_CONF", "/dev/null");
  }

  @Override
  List<String> imports(SourceFile source, Predicate<String> exists) {
    return SourceFile.matches(IMPORT, source.text()).stream()
        .flatMap(name -> Stream.of(name, name + ".js", name + "/index.js"))
        .flatMap(name -> source.resolve(name).stream())
        .filter(name -> name.matches("(?i).*\\.[cm]?js"))
        .filter(exists)
        .toList();
  }

  @Override
  List<Plan> plans(BuildRequest request) {
    SourceFile entry = request.entry();
    List<Step> steps = new ArrayList<>(List.of(new Step.Place(entry.name(), entry.name())));
    steps.addAll(request.placeImportsOf(entry));
    List<SourceFile> sources = new ArrayList<>(request.reachable(entry));
    List<String> moduleFolders = new ArrayList<>(request.sharedFolders());
    String start = entry.name();
    if (request.driver().isPresent()) {
      // The driver runs in the entry file's folder, where that file has become the module
      // "solution".
      SourceFile driver = request.driver().get();
      start = entry.folder() + "a.driver.js";
      steps.addAll(request.placeImportsOf(driver.renamed(start)));
      start = entry.folder() + (isModule(driver) ? "a.driver.mjs" : "a.driver.cjs");
      steps.add(new Step.Place(entry.name(), entry.folder() + "solution.js"));
      steps.add(new Step.Place(driver.name(), start));
      sources.add(driver);
      moduleFolders.add(0, entry.folder());
    }
    steps.addAll(packageFiles(request));
    steps.add(
        new Step.Compile(
            CommandLine.TOOL.and("--check").and(Word.source(entry.name())), Step.Role.CHECK));
    // BOJ runs a program in the root folder, so there ./dev/stdin is its input.
    Map<String, Path> links =
        request.platform().os() != Platform.Os.WINDOWS
                && sources.stream().anyMatch(source -> RELATIVE_STDIN.matcher(source.text()).find())
            ? Map.of("dev/stdin", Path.of("/dev/stdin"))
            : Map.of();
    Map<String, List<Word>> variables = Plan.searchPath("NODE_PATH", moduleFolders);
    return List.of(new Plan(steps, node(request).and(Word.source(start)), variables, links, ""));
  }

  private static boolean isModule(SourceFile source) {
    return MODULE_SYNTAX.matcher(source.code()).find();
  }

  /**
   * Returns the steps that give the program its author's package.json files, and one at the top.
   * Without that one, Node would obey such a file in any folder above the program.
   */
  private static List<Step> packageFiles(BuildRequest request) {
    List<Step> steps = new ArrayList<>();
    request
        .names(name -> !SourceTree.isBorrowed(name) && ("/" + name).endsWith("/" + PACKAGE_FILE))
        .forEach(name -> steps.add(new Step.Place(name, name)));
    if (!request.tree().has(PACKAGE_FILE)) {
      boolean isModule = isModule(request.entry());
      Path folder = request.project().entryFile().toAbsolutePath().getParent();
      boolean isBelowAnother =
          Stream.iterate(folder, Objects::nonNull, Path::getParent)
              .anyMatch(above -> Files.exists(above.resolve(PACKAGE_FILE)));
      steps.add(
          new Step.Write(
              PACKAGE_FILE, isModule ? "{\"type\":\"module\"}" : "{}", isModule || isBelowAnother));
    }
    return steps;
  }

  private static CommandLine node(BuildRequest request) {
    // Node needs some of the system's stack for itself, or it crashes with no error message.
    long stack = Math.max(DEFAULT_STACK_KILOBYTES, request.platform().stackKilobytes() / 100 * 95);
    // Node takes about 48 MB, three spaces for young objects, and the old space. All must fit.
    long megabytes = request.memoryBytes() / Limits.MEGABYTE;
    long young = Math.max(1, Math.min(16, megabytes / 64));
    long old = Math.max(8, megabytes - megabytes / 16 - 48 - 3 * young);
    return CommandLine.TOOL.and(
        "--stack-size=" + stack, "--max-semi-space-size=" + young, "--max-old-space-size=" + old);
  }

  @Override
  boolean takesDriver() {
    return true;
  }
}
