package dev.countout.judge.languages;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Go. The entry file is built with the files of its package that it needs. */
final class GoRecipe extends Recipe {
  private static final Pattern PACKAGE = Pattern.compile("\\A\\s*+package\\s++(\\w++)");
  private static final Pattern MAIN = Pattern.compile("\\bfunc\\s++main\\s*+\\(");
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
    // Go finds the other packages of a module only if it runs inside that module.
    boolean isModule =
        !request
            .names(name -> name.matches("(.*/)?go\\.mod") && !SourceTree.isBorrowed(name))
            .isEmpty();
    CommandLine build = CommandLine.TOOL.and("build");
    CommandLine start =
        (isModule ? build.and("-C").and(Word.source(entry.folder())) : build)
            .and("-o")
            .and(request.executable());
    Step.Role role = isModule ? Step.Role.BUILD_ELSEWHERE : Step.Role.BUILD;
    return Imports.plansByNames(
        entry, helpers, DECLARATION, files -> new Step.Compile(start.and(files), role), run);
  }
}
