package dev.countout.judge.languages;

import static dev.countout.judge.Samples.C;
import static dev.countout.judge.Samples.PYTHON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.judge.Judging;
import dev.countout.judge.Samples;
import dev.countout.judge.Tools;
import dev.countout.judge.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests building, running and replaying a source in each language. */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class LanguagesIT {
  private static final String JAVA =
      "\ufeffpackage boj; class Helper {} public class Main { public static void main(String[] a) {"
          + " var in = new java.util.Scanner(System.in); int n = in.nextInt(), k = in.nextInt(), s = 0; // 요세푸스\n"
          + " for (int m = 2; m <= n; m++) s = (s + k) % m; System.out.println(s + 1); } }";
  private static final String JAVASCRIPT =
      "const [n, k] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number); let s = 0;"
          + " for (let m = 2; m <= n; m++) s = (s + k) % m; console.log(s + 1);";
  private static final String RUST =
      "fn main() { let mut t = String::new(); std::io::stdin().read_line(&mut t).unwrap();"
          + " let v: Vec<u64> = t.split_whitespace().map(|w| w.parse().unwrap()).collect();"
          + " println!(\"{}\", (2..=v[0]).fold(0, |s, m| (s + v[1]) % m) + 1); }";
  private static final String GO =
      "package main\nimport \"fmt\"\nfunc main() { var n, k, s int; fmt.Scan(&n, &k);"
          + " for m := 2; m <= n; m++ { s = (s + k) % m }; fmt.Println(s + 1) }";
  private static final String KOTLIN =
      "fun main() { val (n, k) = readLine()!!.split(' ').map { it.toInt() }\n println((2..n).fold(0) { s, m -> (s + k) % m } + 1) }";

  @TempDir Path folder;
  private Judging judging;

  @BeforeEach
  void prepare() {
    judging = new Judging(folder);
  }

  static Stream<List<String>> languages() {
    return Stream.of(
        List.of("gcc", "my file.c", C, "1 s"),
        List.of("g++", "a.cpp", C, "1 s"),
        List.of("python3", "a.py", PYTHON, "5 s"),
        List.of("java", "1158.java", JAVA, "3 s"),
        List.of("node", "a.js", JAVASCRIPT, "5 s"),
        List.of("rustc", "1158.rs", RUST, "1 s"),
        List.of("go", "a.go", GO, "3 s"),
        List.of("kotlinc", "a.kt", KOTLIN, "3 s"));
  }

  @ParameterizedTest
  @MethodSource("languages")
  void buildsOnceAndAllowsTheLanguagesTime(List<String> row) {
    Tools.require(row.get(0));
    assertThat(judging.source(row.get(1), row.get(2)))
        .startsWith("AC ")
        .contains("of the " + row.get(3) + " allowed");
    assertThat(folder.toFile().list()).containsExactly(row.get(1));
  }

  @Test
  void everyLanguageHasARow() {
    assertThat(languages().map(row -> Language.ofFile(row.get(1)).orElseThrow()))
        .containsExactlyInAnyOrder(Language.values());
  }

  @ParameterizedTest
  @CsvSource({
    "gcc, a.c, int main(void) { return oops; }",
    "python3, a.py, print(oops",
    "java, a.java, class A { int i = oops; }"
  })
  void aCompileErrorShowsTheCompilerOutput(String tool, String name, String code) {
    Tools.require(tool);
    assertThat(judging.source(name, code))
        .startsWith("CE ")
        .contains("oops", "The compile command was:\n  " + tool, "-- COMMAND");
  }

  @Test
  void aCommandGetsItsLanguagesTimeLimitAndAStartupFailureIsNotShrunk() {
    Tools.require("python3");
    assertThat(judging.cases(1, 50).command("python3", "-c", PYTHON))
        .contains("of the 5 s allowed");
    assertThat(judging.command("python3", "typo.py"))
        .contains("before it reads any input", "typo.py")
        .doesNotContain("Shrunk", "Input:");
    assertThat(judging.problem("boj-2164").command("python3", "-c", "print(4)"))
        .contains("of the 2 s allowed");
  }

  @Test
  void aCrashIsShrunkAndExplained() {
    Tools.require("gcc");
    assertThat(judging.source("a.c", Samples.cWith("if (n > 2) *(volatile int *) 0 = 0;")))
        .contains(
            "killed by SIGSEGV",
            "to N = 3",
            "The right game:",
            "Turn  Count",
            "gcc -O2",
            "printf '3 1\\n' | ./a.out");
    assertThat(judging.source("b.c", C.replace("  return 0;\n}", "return 139; }")))
        .startsWith("RE ")
        .contains("ended with exit code 139", "only the exit code is wrong", "int main")
        .doesNotContain("SIGSEGV");
  }

  @Test
  void onlyAFreopenThatIsCompiledGetsAHint() {
    Tools.require("gcc");
    assertThat(
            judging.source(
                "a.c", C.replace("if (scanf", "if (!freopen(\"in.txt\", \"r\", stdin) || scanf")))
        .contains("freopen");
    assertThat(
            judging.source(
                "b.c",
                Samples.cWith("return 0;\n#ifdef LOCAL\nfreopen(\"in\", \"r\", stdin);\n#endif\n")))
        .startsWith("WA ")
        .doesNotContain("freopen", "never reads");
  }

  @Test
  void seriousWarningsAreShownOnAFailure() {
    Tools.require("g++");
    String code =
        "static int next(int s) { if (s < 0) return s; }\n"
            + Samples.cWith("int unused; s = next(s) + 1;");
    assertThat(judging.source("a.cpp", code))
        .contains("The compiler warns:", "a.cpp:1:", "[-Wreturn-type]")
        .doesNotContain("unused");
  }

  @Test
  void oldCppIsBuiltAsCpp17() {
    Tools.require("g++");
    String code =
        "#include <istream>\nvoid word(std::istream& in, char* buffer) { in >> buffer; }\n" + C;
    assertThat(judging.source("a.cpp", code)).startsWith("AC ").contains("built as C++17");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "python3 | a.py | class Solution: findTheWinner = lambda self, n, k: 1  # Input: n = 5 | WA",
        "g++ | a.cpp | struct Solution { int findTheWinner(int n, int k) { return n + k; } }; | CE"
      })
  void aFunctionWithNoProgramIsToldToReadStandardInput(
      String tool, String name, String code, Verdict verdict) {
    Tools.require(tool);
    assertThat(judging.source(name, code))
        .startsWith(verdict + " ")
        .contains("never reads standard input", "--driver")
        .doesNotContain("freopen");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ADA.C", "bo.Cpp"})
  void theExtensionNamesTheLanguageInAnyLetterCase(String name) {
    Tools.require("g++");
    String onlyThere =
        name.endsWith(".C") ? "typedef int bool; int new;\n" : "#include <cstddef>\n";
    assertThat(judging.source(name, onlyThere + C)).startsWith("AC ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "java | Main.java | class Node {} public class Main { public static void main(String[] a) { System.out.println(42); } }",
        "java | my file.JAVA | \uFEFFpackage a.b; public class B { public static void main(String[] a) { System.out.println(42); } }",
        "node | a.js | require('fs').readFileSync('./dev/stdin'); console.log(42)",
        "node | b.js | import fs from 'fs'; console.log(42)",
        "gcc | -A.C | int new; int puts(const char*); int main(void) { puts(\"42\"); }"
      })
  void theReplayRunsAsPrinted(String tool, String name, String code) throws IOException {
    Tools.require(tool);

    judging.write("package.json", name.equals("a.js") ? "{\"type\": \"module\"}" : "{}");
    String report = judging.inputs("1 1").verdictOnly().source("mine/" + name, code);
    assertThat(report).contains("expected 1, got 42");
    assertThat(judging.replay(report)).isEqualTo("42\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mine", "mine.zip"})
  void theReplayOfAProjectBuildsAllItsFiles(String project) throws IOException {
    Tools.require("gcc");
    Tools.require("unzip");
    Map<String, String> files =
        Map.of(
            "mine/main.c",
            Samples.MAIN_C,
            "mine/ring.h",
            Samples.RING_H,
            "mine/lib/ring.c",
            "int last(int n, int k) { return 42; }",
            "mine/broken.c",
            "?");
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("mine.zip")))) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        judging.write(file.getKey(), file.getValue());
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
    String report = judging.project(project);
    assertThat(report).startsWith("WA ");
    assertThat(judging.replay(report)).isEqualTo("42\n");
  }

  @Test
  void aNamedSourceGetsCopiesOfTheHeadersAndModulesBesideIt() {
    Tools.require("gcc");
    Tools.require("python3");
    judging.write(
        "lib/all.h",
        "#include \"../rest.h\"\n",
        "rest.h",
        C,
        "ring/play.py",
        PYTHON,
        "marks.txt",
        "PRIVATE");
    assertThat(judging.source("a.c", "#include \"lib/all.h\"\n")).startsWith("AC ");
    assertThat(judging.source("a.py", "from ring import play\n")).startsWith("AC ");
    assertThat(judging.source("b.c", "#include \"marks.txt\"\n"))
        .startsWith("CE ")
        .doesNotContain("PRIVATE");
  }

  @Test
  void aGoModuleThatNamesANewerGoIsBuiltAndReplayed() throws IOException {
    Tools.require("go");
    judging
        .inputs("1 1")
        .verdictOnly()
        .write(
            "mine/go.mod", "module ring\n\ngo 1.99.0\n\ntoolchain go1.99.1\n",
            "mine/cmd/main.go",
                "package main\nimport (\"fmt\"; \"ring/lib\")\nfunc main() { fmt.Println(lib.Same(42)) }",
            "mine/lib/lib.go", "package lib\nfunc Same[T any](value T) T { return value }");
    String report = judging.project("mine");
    assertThat(report).contains("expected 1, got 42");
    assertThat(judging.replay(report)).isEqualTo("42\n");
  }
}
