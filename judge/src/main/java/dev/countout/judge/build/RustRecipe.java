package dev.countout.judge.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Rust. The compiler itself follows the modules that the entry file declares. */
final class RustRecipe implements Recipe {
  private static final Pattern MAIN = Pattern.compile("\\bfn\\s++main\\s*+\\(");
  private static final Pattern MODULE = Pattern.compile("\\bmod\\s++(\\w++)\\s*+;");

  @Override
  public Toolchain locate(Language language, ToolFinder finder) {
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
            .find("cc")
            .map(cc -> CRecipe.locate(Path.of(cc), finder).folders())
            .orElse(List.of());
    return Toolchain.installedAt(compiler, name).reading(linker);
  }

  @Override
  public String trialProgram() {
    return "fn main() { println!(\"1\"); }\n";
  }

  @Override
  public List<String> imports(SourceFile source, Predicate<String> exists) {
    return SourceFile.matches(MODULE, source.code()).stream()
        .flatMap(name -> Stream.of(name, source.stem() + "/" + name))
        .flatMap(path -> Stream.of(path + ".rs", path + "/mod.rs"))
        .map(path -> source.folder() + path)
        .filter(exists)
        .toList();
  }

  @Override
  public boolean hasMain(SourceFile source) {
    return MAIN.matcher(source.code()).find();
  }

  @Override
  public List<String> build(Workshop shop) {
    shop.compile(
        Workshop.words(
            Workshop.TOOL + " -O --edition 2021 --crate-name main -o " + shop.executable(),
            List.of(Workshop.source(shop.entry().name()))));
    return List.of(shop.executable());
  }
}
