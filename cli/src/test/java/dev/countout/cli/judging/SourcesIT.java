package dev.countout.cli.judging;

import static dev.countout.cli.judging.Sources.C;
import static dev.countout.cli.judging.Sources.PYTHON;
import static dev.countout.cli.judging.Sources.judge;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.countout.cli.Outcome;
import dev.countout.judge.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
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

/**
 * Tests building and judging a source file in each language. The problem is BOJ 11025, which asks
 * for the survivor.
 */
@Execution(ExecutionMode.CONCURRENT)
class SourcesIT {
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

  private String source(String name, String code) throws IOException {
    return new Sources(folder).write(name, code);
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
  void buildsOnceAndAllowsTheLanguagesTime(List<String> row) throws IOException {
    Tools.require(row.get(0));
    Outcome result = judge(source(row.get(1), row.get(2)));
    assertThat(result.out())
        .as(result.err())
        .startsWith("AC ")
        .contains("of the " + row.get(3) + " allowed");
    assertThat(folder.toFile().list()).containsExactly(row.get(1));
  }

  @ParameterizedTest
  @CsvSource({
    "gcc, a.c, int main(void) { return oops; }",
    "python3, a.py, print(oops",
    "java, a.java, class A { int i = oops; }"
  })
  void aCompileErrorShowsTheCompilerOutput(String tool, String name, String code)
      throws IOException {
    Tools.require(tool);
    Outcome result = judge(source(name, code));
    assertThat(result.exit()).isOne();
    assertThat(result.out())
        .startsWith("CE ")
        .contains("oops", "The compile command was:\n  " + tool, "-- COMMAND");
  }

  @Test
  void javasSourceLauncherIsBuiltOnceToo() throws IOException {
    assertThat(judge("--", "java", source("Main.java", JAVA)).out()).startsWith("AC ");
    // Run as a plain command, a source that does not compile would get RE instead.
    assertThat(judge("--", "java", source("Broken.java", "?")).out()).startsWith("CE ");
  }

  @Test
  void aCommandGetsItsLanguagesTimeLimitAndAStartupFailureIsNotShrunk() throws IOException {
    Tools.require("python3");
    assertThat(judge("--", "python3", source("a.py", PYTHON)).out()).contains("of the 5 s allowed");
    assertThat(judge("--", "python3", "typo.py").out())
        .contains("before it reads any input", "typo.py")
        .doesNotContain("Shrunk", "Input:");
  }

  @Test
  void aReportLeadsToTheBug() throws IOException {
    Tools.require("gcc");
    assertThat(
            judge(
                    source(
                        "a.c", C.replace("printf(", "if (n > 2) *(volatile int *) 0 = 0; printf(")))
                .out())
        .contains(
            "killed by SIGSEGV",
            "to N = 3",
            "The right game:",
            "Turn  Count",
            "gcc -O2",
            "printf '3 1\\n' | ./a.out");
    assertThat(
            judge(
                    source(
                        "b.c",
                        C.replace("if (scanf", "if (!freopen(\"in.txt\", \"r\", stdin) || scanf")))
                .out())
        .contains("freopen");
    assertThat(judge(source("silent.c", C.replace("printf(", "if (0) printf("))).out())
        .startsWith("WA ")
        .doesNotContain("freopen");
    assertThat(judge(source("c.c", C.replace("printf(", "puts(\"here\"); printf("))).out())
        .contains("debug prints");
  }

  @Test
  void severalSourcesGiveATableAndJson() throws IOException {
    Tools.require("gcc");
    Path json = folder.resolve("results.json");
    Outcome result =
        judge(
            "--json",
            json.toString(),
            source("right.c", C),
            source("wrong.c", C.replace("s + 1", "n > 7 ? 0 : s + 1")),
            source("broken.c", "?"));
    assertThat(result.exit()).isOne();
    assertThat(result.out())
        .containsPattern("001-sample +7 +AC +\\S+ +AC +\\S+ +-\n")
        .contains(
            "right.c: AC",
            "wrong.c: WA, seed 1. It passed 1 of 3 cases, and first failed on 002-",
            "broken.c: CE");
    JsonArray solutions =
        JsonParser.parseString(Files.readString(json))
            .getAsJsonObject()
            .getAsJsonArray("solutions");
    JsonObject last =
        solutions.get(1).getAsJsonObject().getAsJsonArray("cases").get(2).getAsJsonObject();
    assertThat(last.keySet()).containsExactly("name", "verdict", "seconds", "peakBytes");
    assertThat(last.get("verdict").getAsString()).isEqualTo("WA");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void memoryIsReportedAndMayBeLimited() throws IOException {
    Tools.require("python3");
    String hungry =
        source("a.py", "import time\nheld = b'x' * (100 << 20)\ntime.sleep(0.1)\n" + PYTHON);
    assertThat(judge(hungry).out()).containsPattern("Memory peaked at 1\\d\\d MB");
    assertThat(judge("--memory-limit", "64", hungry).out())
        .startsWith("MLE ")
        .contains("over 64 MB");
  }

  @Test
  void keepGoingRunsEveryCaseOfOneSource() throws IOException {
    Tools.require("gcc");
    Outcome result = judge("--keep-going", source("a.c", Sources.cWith("if (n == 7) s = -1;")));
    assertThat(result.exit()).isOne();
    assertThat(result.out())
        .containsPattern("001-sample +7 +WA .*\n002-.* AC .*\n003-.* AC ")
        .contains("passed 2 of 3 cases, and first failed on 001-sample")
        .doesNotContain("Shrunk");
  }

  @Test
  void seriousWarningsAreShownOnAFailure() throws IOException {
    Tools.require("g++");
    String code =
        "static int next(int s) { if (s < 0) return s; }\n"
            + Sources.cWith("int unused; s = next(s) + 1;");
    assertThat(judge("--no-sanitize", source("a.cpp", code)).out())
        .contains("The compiler warns:", "a.cpp:1:", "[-Wreturn-type]")
        .doesNotContain("unused");
  }

  @Test
  void oldCppIsBuiltAsCpp17() throws IOException {
    Tools.require("g++");
    String code =
        "#include <istream>\nvoid word(std::istream& in, char* buffer) { in >> buffer; }\n" + C;
    assertThat(judge("--no-sanitize", source("a.cpp", code)).out())
        .startsWith("AC ")
        .contains("built as C++17");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "python3 | a.py | class Solution: findTheWinner = lambda self, n, k: 1  # Input: n = 5 | WA",
        "g++ | a.cpp | struct Solution { int findTheWinner(int n, int k) { return n + k; } }; | CE"
      })
  void aFunctionWithNoProgramIsToldToReadStandardInput(
      String tool, String name, String code, Verdict verdict) throws IOException {
    Tools.require(tool);
    assertThat(judge(source(name, code)).out())
        .startsWith(verdict + " ")
        .contains("never reads standard input")
        .doesNotContain("freopen");
  }

  @Test
  void anExitCodeIsNotTakenForASignal() throws IOException {
    Tools.require("gcc");
    assertThat(
            judge("--no-sanitize", source("a.c", C.replace("  return 0;\n}", "return 139; }")))
                .out())
        .startsWith("RE ")
        .contains("ended with exit code 139", "only the exit code is wrong")
        .doesNotContain("SIGSEGV");
  }

  @Test
  void theLineThatNamesNodesExceptionIsKept() throws IOException {
    Tools.require("node");
    String code = "const f = d => d ? f(d - 1) : null.seat; require('fs').readFileSync(0); f(20);";
    assertThat(judge("--keep-going", "--save", folder + "/saved", source("a.js", code)).exit())
        .isOne();
    assertThat(folder.resolve("saved/a.js/report.txt")).content().contains("\n  TypeError: ");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void memoryThatForkedChildrenShareIsCountedOnce() throws IOException {
    Tools.require("python3");
    String forks =
        """
      import os, time
      held = b'x' * (100 << 20)
      for child in range(3):
          if os.fork() == 0:
              %s
              time.sleep(0.4)
              os._exit(0)
      for child in range(3): os.wait()
      """;
    String options = "--cases 1 --memory-limit 200 --keep-going";
    assertThat(Sources.judgeWith(options, source("a.py", forks.formatted("pass") + PYTHON)).out())
        .contains("a.py: AC");
    assertThat(
            Sources.judgeWith(
                    options,
                    source(
                        "b.py", forks.formatted("own = b'y' * (70 << 20); time.sleep(2)") + PYTHON))
                .out())
        .contains("b.py: MLE");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ADA.C", "bo.Cpp"})
  void theExtensionNamesTheLanguageInAnyLetterCase(String name) throws IOException {
    Tools.require("g++");
    String onlyThere = name.endsWith(".C") ? "typedef int bool; int new;\n" : "#include <vector>\n";
    assertThat(judge("--no-sanitize", source(name, onlyThere + C)).out()).startsWith("AC ");
  }

  @Test
  void thereIsNoHintAboutAFreopenThatIsNotCompiled() throws IOException {
    Tools.require("gcc");
    String code =
        Sources.cWith("return 0;\n#ifdef LOCAL\nfreopen(\"in\", \"r\", stdin);\n#endif\n");
    assertThat(judge("--no-sanitize", source("a.c", code)).out())
        .startsWith("WA ")
        .doesNotContain("freopen");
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
    source("package.json", name.equals("a.js") ? "{\"type\": \"module\"}" : "{}");
    String report =
        Sources.judgeWith(
                "--no-sanitize --suite", source("1.in", "1 1\n"), source("mine/" + name, code))
            .out();
    assertThat(report).contains("expected 1, got 42");
    assertThat(new Sources(folder).replay(report)).isEqualTo("42\n");
  }
}
