package dev.countout.judge.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Kotlin, which is compiled to one jar. */
final class KotlinRecipe implements Recipe {
  private static final Pattern MAIN = Pattern.compile("\\bfun\\s++main\\s*+\\(");

  /** Matches a declaration that begins its line, and so is at the top level. */
  private static final Pattern DECLARATION =
      Pattern.compile(
          "(?mU)^(?:[a-z]++ ){0,4}?(?:fun|class|interface|object|val|var|typealias) ++(?:<[^>\\n]*+> *+)?(?:[\\w<>?]++\\.)?(\\w++)");

  @Override
  public Toolchain locate(Language language, ToolFinder finder) {
    Path compiler = finder.find("kotlinc");
    Path bin = ToolFinder.realPath(compiler).getParent();
    // conda's kotlinc finds the real compiler through CONDA_PREFIX.
    return Toolchain.installedAt(compiler, compiler.getFileName().toString())
        .reading(Jvm.folders())
        .reading(
            List.of(
                bin.resolveSibling("build.txt"), Path.of("/dev/random"), Path.of("/dev/urandom")))
        .with("CONDA_PREFIX", bin.resolveSibling("").toString())
        .with("JAVA_HOME", Jvm.HOME.toString())
        .with("JAVA_OPTS", "-Xmx1g -XX:-UsePerfData -Djava.io.tmpdir=. -Duser.home=.");
  }

  @Override
  public String trialProgram() {
    return "fun main() = println(1)\n";
  }

  @Override
  public boolean hasMain(SourceFile source) {
    return MAIN.matcher(source.code()).find();
  }

  @Override
  public List<String> build(Workshop shop) {
    List<SourceFile> helpers = new ArrayList<>(shop.others(Language.KOTLIN));
    helpers.removeIf(this::hasMain);
    String jar = Workshop.built("a.jar");
    Imports.compileNeeded(
        shop,
        helpers,
        DECLARATION,
        files ->
            shop.compile(Workshop.words(Workshop.TOOL + " -include-runtime -d " + jar, files)));
    return Jvm.command(shop, "-jar", jar);
  }

  @Override
  public boolean ranOutOfHeap(String errors) {
    return Jvm.ranOutOfHeap(errors);
  }
}
