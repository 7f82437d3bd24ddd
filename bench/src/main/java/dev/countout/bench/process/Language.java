package dev.countout.bench.process;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How each kind of source is built and run. SOURCE stands for the file, and BUILT for its product.
 */
enum Language {
  C(".c", Pace.NATIVE, "gcc -O2 -DONLINE_JUDGE -o BUILT SOURCE -lm", "BUILT"),
  CPP(".cpp .cc", Pace.NATIVE, "g++ -O2 -std=gnu++20 -DONLINE_JUDGE -o BUILT SOURCE", "BUILT"),
  PYTHON(
      ".py",
      Pace.SCRIPT,
      "python3 -c n=__import__('sys').argv[1];compile(open(n,'rb').read(),n,'exec') SOURCE",
      "python3 SOURCE"),
  /** Built by {@link JavaBuild}. The command here is only for the user to replay. */
  JAVA(".java", Pace.JVM, "", "java SOURCE"),
  KOTLIN(".kt", Pace.JVM, "kotlinc SOURCE -include-runtime -d BUILT.jar", "java -jar BUILT.jar"),
  JAVASCRIPT(".js", Pace.SCRIPT, "node --check SOURCE", "node SOURCE"),
  GO(".go", Pace.NATIVE, "go build -o BUILT SOURCE", "BUILT"),
  RUST(".rs", Pace.NATIVE, "rustc -O --edition 2021 --crate-name main -o BUILT SOURCE", "BUILT");

  final Pace pace;
  private final String suffixes;
  private final String build;
  private final String run;

  Language(String suffixes, Pace pace, String build, String run) {
    this.suffixes = suffixes;
    this.pace = pace;
    this.build = build;
    this.run = run;
  }

  static Optional<Language> of(String file) {
    return Stream.of(values())
        .filter(language -> words(language.suffixes).anyMatch(file::endsWith))
        .findAny();
  }

  List<String> build(String source, String built) {
    return filled(build, source, built);
  }

  List<String> run(String source, String built) {
    return filled(run, source, built);
  }

  /** Returns whether what runs is the product of the build, which is otherwise only a check. */
  boolean runsProduct() {
    return run.contains("BUILT");
  }

  private static List<String> filled(String template, String source, String built) {
    return words(template)
        .map(word -> word.equals("SOURCE") ? source : word.replace("BUILT", built))
        .toList();
  }

  private static Stream<String> words(String text) {
    return Stream.of(text.split(" ", -1));
  }
}
