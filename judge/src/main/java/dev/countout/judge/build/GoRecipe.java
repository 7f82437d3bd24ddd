package dev.countout.judge.build;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Go. The entry file is built with the files of its package that it needs. */
final class GoRecipe implements Recipe {
  private static final Pattern PACKAGE = Pattern.compile("\\A\\s*+package\\s++(\\w++)");
  private static final Pattern MAIN = Pattern.compile("\\bfunc\\s++main\\s*+\\(");
  private static final Pattern DECLARATION =
      Pattern.compile("(?mU)^(?:func\\s*+(?:\\([^)\\n]*+\\))?|type|var|const)\\s*+(\\w++)");

  @Override
  public Toolchain locate(Language language, ToolFinder finder) {
    Path found = finder.find("go");
    String name = found.getFileName().toString();
    List<String> lines = finder.ask(found, "env", "GOROOT", "GOCACHE");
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
        .with("GOTOOLCHAIN", "local")
        .with("GOPROXY", "off")
        .with("CGO_ENABLED", "0");
  }

  @Override
  public String trialProgram() {
    return "package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }\n";
  }

  @Override
  public boolean hasMain(SourceFile source) {
    return MAIN.matcher(source.code()).find();
  }

  private static String packageOf(SourceFile source) {
    return SourceFile.matches(PACKAGE, source.code()).stream().findFirst().orElse("main");
  }

  @Override
  public List<String> build(Workshop shop) {
    SourceFile entry = shop.entry();
    if (!packageOf(entry).equals("main")) {
      throw new BuildFailure(
          "the package is " + packageOf(entry) + ", but a program must be in package main", "");
    }
    List<SourceFile> helpers = new ArrayList<>(shop.others(Language.GO));
    helpers.removeIf(
        source -> !source.folder().equals(entry.folder()) || !packageOf(source).equals("main"));
    helpers.removeIf(this::hasMain);
    // Go finds the other packages of a module only if it runs inside that module.
    boolean isModule =
        shop.tree().files().keySet().stream().anyMatch(name -> name.matches("(.*/)?go\\.mod"));
    Imports.compileNeeded(
        shop,
        helpers,
        DECLARATION,
        files -> {
          List<String> command =
              new ArrayList<>(
                  Workshop.words(Workshop.TOOL + " build -o " + shop.executable(), files));
          if (isModule) {
            command.addAll(2, List.of("-C", Workshop.source(entry.folder())));
            shop.compileWithAbsolutePaths(command);
          } else {
            shop.compile(command);
          }
        });
    return List.of(shop.executable());
  }

  @Override
  public Pattern causeOfFailure() {
    return Pattern.compile("^[^#].*");
  }
}
