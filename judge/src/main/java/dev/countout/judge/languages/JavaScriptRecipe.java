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
        found.getFileName().toString());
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
    List<SourceFile> sources = request.reachable();
    List<Step> steps = new ArrayList<>();
    if (!request.tree().has(PACKAGE_FILE)) {
      // Without this file, Node would obey one in any folder above the program.
      boolean isModule = MODULE_SYNTAX.matcher(entry.code()).find();
      Path folder = request.project().entryFile().toAbsolutePath().getParent();
      boolean isBelowAnother =
          Stream.iterate(folder, Objects::nonNull, Path::getParent)
              .anyMatch(above -> Files.exists(above.resolve(PACKAGE_FILE)));
      sources.forEach(
          each -> steps.add(new Step.Place(each.name(), each.name(), Step.Change.NONE)));
      steps.add(
          new Step.Write(
              PACKAGE_FILE, isModule ? "{\"type\":\"module\"}" : "{}", isModule || isBelowAnother));
    }
    Word file = Word.source(entry.name());
    steps.add(new Step.Compile(CommandLine.TOOL.and("--check").and(file), Step.Role.CHECK));
    // BOJ runs a program in the root folder, so there ./dev/stdin is its input.
    Map<String, Path> links =
        request.platform().os() != Platform.Os.WINDOWS
                && sources.stream().anyMatch(source -> RELATIVE_STDIN.matcher(source.text()).find())
            ? Map.of("dev/stdin", Path.of("/dev/stdin"))
            : Map.of();
    return List.of(new Plan(steps, node(request).and(file), Map.of(), links, ""));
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
}
