package dev.countout.judge.build;

import dev.countout.judge.run.Platform;
import dev.countout.judge.run.Program;
import dev.countout.judge.run.Run;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Visible;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One way to build a source file.
 *
 * @param source the source
 * @param platform the computer that it is built on
 * @param template the build command, with the placeholders that {@link Language} describes
 * @param product the file or folder that the build makes
 */
public record SourceBuild(
    SourceFile source, Platform platform, List<String> template, Path product) {
  private static final double MAX_SECONDS = 300;
  private static final String CPP_20 = "-std=gnu++20";
  private static final String CPP_17 = "-std=gnu++17";

  /** The name of the built file in the commands that are shown to the user. */
  private static final String SHOWN_PRODUCT = "./a.out";

  /** Node's default stack size, which is used when the system's limit cannot be raised. */
  private static final long DEFAULT_NODE_KILOBYTES = 984;

  /** Returns the usual build for a source. Throws an error if its compiler is not installed. */
  public static SourceBuild of(SourceFile source, Platform platform, Path product) {
    Language language = source.language();
    List<String> template = new ArrayList<>(language.buildCommand());
    if (language != Language.JAVA) {
      String missing =
          "cannot build "
              + source.name()
              + ": "
              + language.tool()
              + " is not installed, or is not on the PATH";
      template.set(0, platform.find(language.tool()).orElseThrow(() -> new BadInput(missing)));
    }
    return new SourceBuild(
        source,
        platform,
        template,
        withSuffix(product, platform.os() == Platform.Os.WINDOWS ? ".exe" : ""));
  }

  /**
   * Returns a copy of this build with extra compiler flags. {@code prefix} is added to the name of
   * the built file, so that the original file is not overwritten.
   */
  SourceBuild withFlags(String prefix, List<String> flags) {
    List<String> longer = new ArrayList<>(template);
    longer.addAll(longer.indexOf("-o"), flags);
    return new SourceBuild(
        source, platform, longer, product.resolveSibling(prefix + product.getFileName()));
  }

  private static Path withSuffix(Path path, String suffix) {
    return path.resolveSibling(path.getFileName() + suffix);
  }

  /**
   * Builds the source, or throws a {@link BuildFailure}. C++ that fails as C++20 is tried as C++17.
   */
  public Solution run() {
    try {
      return runOnce();
    } catch (BuildFailure failure) {
      if (!template.contains(CPP_20)) {
        throw failure;
      }
      List<String> older =
          template.stream().map(word -> word.equals(CPP_20) ? CPP_17 : word).toList();
      try {
        return new SourceBuild(source, platform, older, product).runOnce();
      } catch (BuildFailure alsoAsCpp17) {
        throw failure;
      }
    }
  }

  Solution runOnce() {
    Language language = source.language();
    source
        .goPackage()
        .filter(name -> !name.equals("main"))
        .ifPresent(
            name -> {
              throw new BuildFailure(
                  "the package is " + name + ", but a program must be in package main");
            });
    List<String> command;
    if (language == Language.JAVA) {
      command = JavaBuild.compile(source.name(), product);
    } else {
      compile();
      command = new ArrayList<>(runCommand(product.toString()));
      command.replaceAll(word -> word.equals("java") ? Program.JAVA : word);
    }
    return new Solution(
        source.name(),
        new Program(command, Map.of(), platform.stackKilobytes()),
        language.allowance,
        language.runsBuiltFile() ? shownCommand() : List.of(),
        withShortToolName(runCommand(SHOWN_PRODUCT)),
        Optional.of(this));
  }

  /**
   * Runs the compiler, and returns its output. If it fails, throws a {@link BuildFailure} with that
   * output.
   */
  String compile() {
    return Program.runTool(
        fill(template, product.toString()),
        MAX_SECONDS,
        run -> {
          String printed = run.printed() + run.beginningOfErrors();
          if (run.ending() != Run.Ending.EXITED) {
            throw new BuildFailure(
                "the compiler was stopped after " + Visible.seconds(MAX_SECONDS));
          } else if (!run.succeeded()) {
            throw new BuildFailure(printed);
          }
          return printed;
        });
  }

  /** Returns the build command for the user to type. */
  public List<String> shownCommand() {
    return withShortToolName(fill(template, SHOWN_PRODUCT));
  }

  /** Replaces the path of the compiler or interpreter with its name, as the user would type it. */
  private List<String> withShortToolName(List<String> command) {
    String tool = template.get(0);
    return command.stream()
        .map(word -> word.equals(tool) ? new File(tool).getName() : word)
        .toList();
  }

  public boolean fellBackToCpp17() {
    return template.contains(CPP_17);
  }

  private List<String> runCommand(String built) {
    List<String> words = new ArrayList<>(source.language().runCommand());
    // An interpreter is run from the path at which it was found.
    words.replaceAll(word -> word.equals(source.language().tool()) ? template.get(0) : word);
    return fill(words, built);
  }

  private List<String> fill(List<String> words, String built) {
    // Node needs some of the system's stack for itself, or it crashes with no error message.
    long stack = Math.max(DEFAULT_NODE_KILOBYTES, platform.stackKilobytes() / 100 * 95);
    return words.stream()
        .map(
            word ->
                word.equals("SOURCE")
                    ? source.asArgument()
                    : word.replace("STACK", Long.toString(stack)).replace("BUILT", built))
        .toList();
  }
}
