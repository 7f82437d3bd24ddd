package dev.countout.judge.build;

import static java.util.stream.Collectors.joining;

import dev.countout.judge.run.Isolation;
import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Platform;
import dev.countout.judge.run.Program;
import dev.countout.judge.run.Run;
import dev.countout.judge.sandbox.Access;
import dev.countout.queries.io.SystemFailure;
import dev.countout.queries.io.Visible;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * One build in progress. It runs the commands that a {@link Recipe} gives it, and keeps them for
 * the replay.
 *
 * <p>A recipe writes each command once. The words for the tool, the sources and the built files are
 * placeholders, which become paths in a temporary folder for the judge, and the user's own paths
 * for the replay. A placeholder begins with a NUL character, which no file name can hold.
 */
final class Workshop {
  static final String TOOL = "\0tool";
  static final String JAVA = "\0java";

  /** The start of a word that a replay leaves out, because only the judge needs it. */
  static final String UNSHOWN = "\0unshown";

  private static final String SOURCES = "\0sources";
  private static final String BUILT = "\0built";
  private static final double MAX_SECONDS = 300;

  private final Build build;
  private final Path folder;
  private final List<String> shownCommands = new ArrayList<>();
  private final Map<String, String> variables = new TreeMap<>();
  private final Map<String, Path> links = new HashMap<>();
  private String remark = "";

  /** Begins a build. {@code name} tells its folder from those of the project's other builds. */
  Workshop(Build build, String name) {
    this.build = build;
    folder = build.folder().resolve(name);
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw SystemFailure.cannotWrite("a temporary folder", e);
    }
  }

  static String source(String name) {
    return SOURCES + name;
  }

  static String built(String name) {
    return BUILT + name;
  }

  /** Returns the words of {@code start}, which is split at its spaces, and then {@code rest}. */
  static List<String> words(String start, List<String> rest) {
    return Stream.concat(Stream.of(start.split(" ", -1)), rest.stream()).toList();
  }

  Build build() {
    return build;
  }

  PrivateCopy copy() {
    return build.copy();
  }

  SourceTree tree() {
    return build.project().tree();
  }

  SourceFile entry() {
    return tree().read(build.project().entry());
  }

  /** Returns the sources of a language apart from the entry file, the nearest to it first. */
  List<SourceFile> others(Language language) {
    SourceFile entry = entry();
    return tree().sources(language).stream()
        .filter(source -> !source.name().equals(entry.name()))
        .sorted(entry.nearestFirst())
        .toList();
  }

  String executable() {
    return built(build.platform().os() == Platform.Os.WINDOWS ? "a.exe" : "a.out");
  }

  /** Sets an environment variable of the program. */
  void set(String variable, String value) {
    variables.put(variable, value);
  }

  /** Asks for a symbolic link in the program's working folder. */
  void link(String name, Path target) {
    links.put(name, target);
  }

  /** Sets the sentence that the report adds about this build. */
  void remark(String sentence) {
    remark = sentence;
  }

  /** Runs a compiler, and returns what it prints. Throws a {@link BuildFailure} if it fails. */
  String compile(List<String> command) {
    return compile(command, shown(command, ""));
  }

  /** Does the same for a command that changes its own folder, and so needs absolute paths. */
  String compileWithAbsolutePaths(List<String> command) {
    return compile(command, shown(command, "\"$PWD\"/"));
  }

  private String compile(List<String> command, String shown) {
    List<Path> writable =
        Stream.concat(Stream.of(folder), build.toolchain().caches().stream()).toList();
    Isolation isolation =
        new Isolation(
            new Access(readable(), writable, /* isCompiler= */ true),
            build.platform().sandboxed(),
            build.toolchain().variables(),
            Map.of());
    Path nothing =
        build.platform().os() == Platform.Os.WINDOWS
            ? copy().folder().resolve(build.project().entry())
            : Path.of("/dev/null");
    String printed =
        new Program(real(command), Optional.of(isolation), 0)
            .run(
                nothing,
                Limits.ofClock(MAX_SECONDS),
                run -> {
                  if (run.ending() != Run.Ending.EXITED) {
                    throw new BuildFailure(
                        "the compiler was stopped, because it took over "
                            + Visible.seconds(MAX_SECONDS)
                            + " or wrote too much",
                        shown);
                  }
                  if (!run.succeeded()) {
                    throw new BuildFailure(
                        copy().withUsersPaths(run.printed() + run.beginningOfErrors()), shown);
                  }
                  return run.printed() + run.beginningOfErrors();
                });
    shownCommands.add(shown);
    return printed;
  }

  /** Runs a compiler only to check the source, so that a replay does not need the command. */
  void check(List<String> command) {
    compile(command);
    shownCommands.remove(shownCommands.size() - 1);
  }

  /** Tries each way to build until one works. If none does, throws the first one's failure. */
  void tryInTurn(List<Runnable> ways) {
    List<BuildFailure> failures = new ArrayList<>();
    for (Runnable way : ways) {
      try {
        way.run();
        return;
      } catch (BuildFailure failure) {
        failures.add(failure);
        shownCommands.clear();
      }
    }
    throw failures.get(0);
  }

  /** Returns the built program, which the given command runs. */
  Solution finish(List<String> command) {
    // In the sandbox, a linker cannot make its output executable.
    new File(real(executable())).setExecutable(true);
    Map<String, String> environment = new HashMap<>(build.toolchain().variables());
    variables.forEach((name, value) -> environment.put(name, real(value)));
    List<Path> readable =
        Stream.concat(
                readable().stream(),
                Stream.of(
                    folder, Path.of("/dev/zero"), Path.of("/dev/random"), Path.of("/dev/urandom")))
            .toList();
    Isolation isolation =
        new Isolation(
            new Access(readable, List.of(), /* isCompiler= */ false),
            build.platform().sandboxed(),
            environment,
            links);
    List<String> setUp =
        Stream.concat(copy().replayCommands().stream(), shownCommands.stream()).toList();
    return new Solution(
        build.project().shownEntry(),
        new Program(real(command), Optional.of(isolation), build.platform().stackKilobytes()),
        build.language().allowance(),
        new Solution.Commands(
            setUp,
            shownVariables("") + shown(command, ""),
            shownVariables("\"$OLDPWD\"/") + shown(command, "\"$OLDPWD\"/")),
        Optional.of(build),
        remark);
  }

  private List<Path> readable() {
    return build.toolchain().reading(List.of(copy().folder())).folders();
  }

  private List<String> real(List<String> command) {
    return command.stream().map(this::real).toList();
  }

  private String real(String word) {
    return word.replace(UNSHOWN, "")
        .replace(TOOL, build.toolchain().command().toString())
        .replace(JAVA, Program.JAVA)
        .replace(SOURCES, copy().folder() + File.separator)
        .replace(BUILT, folder + File.separator);
  }

  /** Returns a command for the user to paste. {@code base} goes in front of each relative path. */
  private String shown(List<String> command, String base) {
    return command.stream()
        .filter(word -> !word.startsWith(UNSHOWN))
        .map(word -> shown(word, base))
        .collect(joining(" "));
  }

  private String shown(String word, String base) {
    if (!word.startsWith(SOURCES) && !word.startsWith(BUILT)) {
      return CommandLines.quoted(
          word.replace(TOOL, build.toolchain().shownName()).replace(JAVA, "java"));
    }
    String path =
        word.startsWith(BUILT)
            ? word.replace(BUILT, base.isEmpty() ? "./" : "")
            : CommandLines.asOperand(word.replace(SOURCES, copy().replayFolder()));
    return (new File(path).isAbsolute() ? "" : base)
        + CommandLines.quoted(path.isEmpty() ? "." : path);
  }

  private String shownVariables(String base) {
    return variables.entrySet().stream()
        .filter(each -> !each.getValue().startsWith(UNSHOWN))
        .map(
            each ->
                each.getKey()
                    + "="
                    + Stream.of(each.getValue().split(File.pathSeparator, -1))
                        .map(word -> shown(word, base))
                        .collect(joining(":"))
                    + " ")
        .collect(joining());
  }
}
