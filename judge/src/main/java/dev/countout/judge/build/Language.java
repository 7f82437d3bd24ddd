package dev.countout.judge.build;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How each kind of source is built and run. In the commands, SOURCE stands for the source file,
 * BUILT for the file that the build makes, and STACK for a stack size in kilobytes.
 */
enum Language {
  C(".c", TimeAllowance.NATIVE, "gcc -O2 -DONLINE_JUDGE -o BUILT SOURCE -lm", "BUILT"),
  CPP(
      ".cpp .cc .cxx",
      TimeAllowance.NATIVE,
      "g++ -O2 -std=gnu++20 -DONLINE_JUDGE -o BUILT SOURCE",
      "BUILT"),
  PYTHON(
      ".py",
      TimeAllowance.SCRIPT,
      "python3 -c n=__import__('sys').argv[1];compile(open(n,'rb').read(),n,'exec') SOURCE",
      "python3 SOURCE"),
  /** {@link JavaBuild} compiles Java in this process. These commands are for the user to type. */
  JAVA(
      ".java",
      TimeAllowance.JVM,
      "javac -encoding UTF-8 -proc:none SOURCE",
      "java " + JavaBuild.JVM_OPTIONS + " SOURCE"),
  KOTLIN(
      ".kt",
      TimeAllowance.JVM,
      "kotlinc SOURCE -include-runtime -d BUILT.jar",
      "java " + JavaBuild.JVM_OPTIONS + " -jar BUILT.jar"),
  JAVASCRIPT(".js", TimeAllowance.SCRIPT, "node --check SOURCE", "node --stack-size=STACK SOURCE"),
  GO(".go", TimeAllowance.GO, "go build -o BUILT SOURCE", "BUILT"),
  RUST(
      ".rs",
      TimeAllowance.NATIVE,
      "rustc -O --edition 2021 --crate-name main -o BUILT SOURCE",
      "BUILT");

  final TimeAllowance allowance;
  private final String extensions;
  private final String build;
  private final String run;

  Language(String extensions, TimeAllowance allowance, String build, String run) {
    this.extensions = extensions;
    this.allowance = allowance;
    this.build = build;
    this.run = run;
  }

  static Optional<Language> ofFile(String file) {
    String name = file.toLowerCase(Locale.ROOT);
    return Stream.of(values())
        .filter(language -> words(language.extensions).stream().anyMatch(name::endsWith))
        .findAny();
  }

  /** Returns the compiler or interpreter that the language needs. */
  String tool() {
    return buildCommand().get(0);
  }

  List<String> buildCommand() {
    return words(build);
  }

  List<String> runCommand() {
    return words(run);
  }

  /** Returns whether the run command uses a file that the build command makes. */
  boolean runsBuiltFile() {
    return run.contains("BUILT");
  }

  private static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }
}
