package dev.countout.judge.languages;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Rust. The compiler itself follows the modules that the entry file declares. */
final class RustRecipe extends Recipe {
  private static final String USUAL_EDITION = "2021";
  private static final Pattern EDITION = Pattern.compile("(?m)^\\s*edition\\s*=\\s*[\"'](\\d{4})");
  private static final Pattern MAIN = Pattern.compile("\\bfn\\s++main\\s*+\\(");
  private static final Pattern MODULE = Pattern.compile("\\bmod\\s++(\\w++)\\s*+;");

  RustRecipe() {
    super(
        new Facts(
            "Rust", List.of(".rs"), NEVER, TimeAllowance.NONE, "fn main() { println!(\"1\"); }\n"),
        new Clues("env::args", "open|create|read_to_string", /* cause= */ "^error.*", NEVER));
  }

  @Override
  Toolchain locate(ToolFinder finder) {
    Path found = finder.find("rustc");
    String name = found.getFileName().toString();
    Path compiler =
        ToolFinder.paths(finder.ask(found, "--print", "sysroot")).stream()
            .map(root -> root.resolve("bin").resolve(name))
            .filter(Files::exists)
            .findFirst()
            .orElse(found);
    // rustc links through the C compiler.
    List<Path> linker =
        finder
            .platform()
            .find(List.of("cc"))
            .map(cc -> CRecipe.locate(cc, finder).folders())
            .orElse(List.of());
    return Toolchain.installedAt(compiler, name).reading(linker);
  }

  @Override
  List<String> imports(SourceFile source, Predicate<String> exists) {
    return SourceFile.matches(MODULE, source.code()).stream()
        .flatMap(name -> Stream.of(name, source.stem() + "/" + name))
        .flatMap(path -> Stream.of(path + ".rs", path + "/mod.rs"))
        .map(path -> source.folder() + path)
        .filter(exists)
        .toList();
  }

  @Override
  boolean hasMain(SourceFile source) {
    return MAIN.matcher(source.code()).find();
  }

  /** A compiler that is too old for a project's edition is tried with the usual one. */
  @Override
  List<Plan> plans(BuildRequest request) {
    Stream<String> ofProject =
        request.above("Cargo.toml").stream()
            .flatMap(file -> SourceFile.matches(EDITION, file.text()).stream())
            .limit(1);
    return Stream.concat(ofProject, Stream.of(USUAL_EDITION))
        .distinct()
        .map(edition -> plan(request, edition))
        .toList();
  }

  private static Plan plan(BuildRequest request, String edition) {
    SourceFile entry = request.entry();
    CommandLine compile =
        CommandLine.TOOL
            .and("-O", "--edition", edition, "--crate-name", "main", "-o")
            .and(request.executable(), Word.source(entry.name()));
    List<Step> steps = new ArrayList<>(List.of(new Step.Place(entry.name(), entry.name())));
    steps.addAll(request.placeImportsOf(entry));
    steps.add(new Step.Compile(compile, Step.Role.BUILD));
    return Plan.of(steps, CommandLine.EMPTY.and(request.executable()));
  }
}
