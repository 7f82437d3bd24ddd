package dev.countout.judge.languages;

import dev.countout.judge.run.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Kotlin, which is compiled to one jar. */
final class KotlinRecipe extends Recipe {
  private static final Pattern HOME =
      Pattern.compile("java\\.class\\.path = (.+)[/\\\\]lib[/\\\\]");
  private static final Pattern MAIN = Pattern.compile("\\bfun\\s++main\\s*+\\(");

  /** Matches a declaration that begins its line, and so is at the top level. */
  private static final Pattern DECLARATION =
      Pattern.compile(
          "(?mU)^(?:[a-z]++ ){0,4}?(?:fun|class|interface|object|val|var|typealias) ++(?:<[^>\\n]*+> *+)?(?:[\\w<>?]++\\.)?(\\w++)");

  KotlinRecipe() {
    super(
        new Facts("Kotlin", List.of(".kt"), "kotlin", Jvm.ALLOWANCE, "fun main() = println(1)\n"),
        Jvm.CLUES);
  }

  @Override
  Toolchain locate(ToolFinder finder) {
    Path found = finder.find("kotlinc");
    // The compiler's class path is in its lib folder. These options make the JVM print it, and
    // exit.
    List<String> homes =
        finder
            .ask(Run::beginningOfErrors, found, "-J-XshowSettings:properties", "-J--dry-run")
            .stream()
            .flatMap(line -> SourceFile.matches(HOME, line).stream())
            .toList();
    Path compiler =
        ToolFinder.paths(homes).stream()
            .map(home -> home.resolve("bin").resolve(found.getFileName()))
            .filter(Files::exists)
            .findFirst()
            .orElse(found);
    Path bin = ToolFinder.realPath(compiler).getParent();
    // Outside its environment, conda's kotlinc cannot answer, because it needs CONDA_PREFIX.
    return Toolchain.installedAt(compiler, compiler.getFileName().toString())
        .reading(Jvm.folders())
        .reading(
            List.of(
                bin.resolveSibling("build.txt"), Path.of("/dev/random"), Path.of("/dev/urandom")))
        .with("CONDA_PREFIX", bin.resolveSibling("").toString())
        .with("JAVA_HOME", Jvm.HOME.toString())
        .with(
            "JAVA_OPTS",
            "-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Djava.io.tmpdir=. -Duser.home=.");
  }

  @Override
  boolean hasMain(SourceFile source) {
    return MAIN.matcher(source.code()).find();
  }

  @Override
  List<Plan> plans(BuildRequest request) {
    Word jar = Word.built("a.jar");
    List<Word> jars = Jvm.jars(request);
    CommandLine compile = CommandLine.TOOL.and("-include-runtime", "-d").and(jar);
    CommandLine start =
        jars.isEmpty() ? compile : compile.and("-cp").and(Word.pathList("", jars.stream()));
    // Only the built jar knows the main class, and java -jar ignores -cp.
    CommandLine java =
        jars.isEmpty()
            ? Jvm.command(request)
            : Jvm.command(request)
                .and(
                    Word.pathList(
                        "-Xbootclasspath/a:", Stream.concat(Stream.of(jar), jars.stream())));
    return Imports.plansByNames(
        request.entry(),
        request.others(Language.KOTLIN).stream().filter(source -> !hasMain(source)).toList(),
        DECLARATION,
        files -> new Step.Compile(start.and(files), Step.Role.BUILD),
        java.and("-jar").and(jar));
  }

  @Override
  boolean mayNeed(String name) {
    return Jvm.isJar(name);
  }
}
