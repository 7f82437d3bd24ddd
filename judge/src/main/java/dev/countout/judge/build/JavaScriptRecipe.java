package dev.countout.judge.build;

import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Platform;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** JavaScript, which Node runs. */
final class JavaScriptRecipe implements Recipe {
  /** Node's default stack size, which is used when the system's limit cannot be raised. */
  private static final long DEFAULT_STACK_KILOBYTES = 984;

  private static final String PACKAGE_FILE = "package.json";

  private static final Pattern IMPORT =
      Pattern.compile("\\b(?:require|import|from)\\s*+\\(?\\s*+['\"](\\.[^'\"\\n]*+)['\"]");
  private static final Pattern MODULE_SYNTAX =
      Pattern.compile("(?m)^\\s*+(?:import|export)\\b(?!\\s*+[(:])");
  private static final Pattern RELATIVE_STDIN = Pattern.compile("['\"`](?:\\./)?dev/stdin");

  @Override
  public Toolchain locate(Language language, ToolFinder finder) {
    Path found = finder.find("node");
    return Toolchain.installedAt(
        ToolFinder.paths(finder.ask(found, "-p", "process.execPath")).stream()
            .findFirst()
            .orElse(found),
        found.getFileName().toString());
  }

  @Override
  public String trialProgram() {
    return "require('fs'); console.log(1);\n";
  }

  @Override
  public List<String> imports(SourceFile source, Predicate<String> exists) {
    return SourceFile.matches(IMPORT, source.text()).stream()
        .flatMap(name -> Stream.of(name, name + ".js", name + "/index.js"))
        .flatMap(name -> source.resolve(name).stream())
        .filter(name -> name.matches("(?i).*\\.[cm]?js"))
        .filter(exists)
        .toList();
  }

  @Override
  public List<String> build(Workshop shop) {
    SourceFile entry = shop.entry();
    List<SourceFile> sources = Imports.reachable(shop);
    if (!shop.tree().files().containsKey(PACKAGE_FILE)) {
      // Without this file, Node would obey one in any folder above the program.
      boolean isModule = MODULE_SYNTAX.matcher(entry.code()).find();
      boolean isBelowAnother =
          Stream.iterate(
                  shop.tree().files().get(entry.name()).toAbsolutePath().getParent(),
                  Objects::nonNull,
                  Path::getParent)
              .anyMatch(folder -> Files.exists(folder.resolve(PACKAGE_FILE)));
      sources.forEach(source -> shop.copy().place(source.name(), source.name()));
      shop.copy()
          .add(PACKAGE_FILE, isModule ? "{\"type\":\"module\"}" : "{}", isModule || isBelowAnother);
    }
    // BOJ runs a program in the root folder, so there ./dev/stdin is its input.
    if (shop.build().platform().os() != Platform.Os.WINDOWS
        && sources.stream().anyMatch(source -> RELATIVE_STDIN.matcher(source.text()).find())) {
      shop.link("dev/stdin", Path.of("/dev/stdin"));
    }
    shop.check(List.of(Workshop.TOOL, "--check", Workshop.source(entry.name())));

    // Node needs some of the system's stack for itself, or it crashes with no error message.
    long stack =
        Math.max(DEFAULT_STACK_KILOBYTES, shop.build().platform().stackKilobytes() / 100 * 95);
    // Node takes about 48 MB, three spaces for young objects, and the old space. All must fit.
    long megabytes = shop.build().memoryBytes() / Limits.MEGABYTE;
    long young = Math.max(1, Math.min(16, megabytes / 64));
    long old = Math.max(8, megabytes - megabytes / 16 - 48 - 3 * young);
    return List.of(
        Workshop.TOOL,
        "--stack-size=" + stack,
        "--max-semi-space-size=" + young,
        "--max-old-space-size=" + old,
        Workshop.source(entry.name()));
  }

  @Override
  public boolean ranOutOfHeap(String errors) {
    return errors.contains("JavaScript heap out of memory");
  }
}
