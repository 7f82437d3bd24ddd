package dev.countout.bench.judge;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.countout.bench.Bench;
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

/** From a source file to its verdict, in each language. The problem is BOJ 11025, the survivor. */
@Execution(ExecutionMode.CONCURRENT)
class SourcesIT {
  private static final String C =
      "#include <stdio.h>\nint main(void) { int n, k, s = 0; if (scanf(\"%d %d\", &n, &k) != 2) return 0;"
          + " for (int m = 2; m <= n; m++) s = (s + k) % m; printf(\"%d\\n\", s + 1); return 0; }";
  private static final String JAVA =
      "\ufeffpackage boj; class Helper {} public class Main { public static void main(String[] a) {"
          + " var in = new java.util.Scanner(System.in); int n = in.nextInt(), k = in.nextInt(), s = 0; // 요세푸스\n"
          + " for (int m = 2; m <= n; m++) s = (s + k) % m; System.out.println(s + 1); } }";
  private static final String PYTHON =
      "n, k = map(int, input().split())\ns = 0\nfor m in range(2, n + 1): s = (s + k) % m\nprint(s + 1)\n";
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
    return Files.writeString(folder.resolve(name), code).toString();
  }

  private static Bench judge(String... arguments) {
    Stream<String> usual =
        Stream.of("judge", "boj-11025", "--seed", "1", "--cases", "3", "--max-size", "50");
    return Bench.run(Stream.concat(usual, Stream.of(arguments)).toArray(String[]::new));
  }

  static Stream<List<String>> languages() {
    return Stream.of(
        List.of("gcc", "my file.c", C, "1 s"),
        List.of("g++", "a.cpp", C, "1 s"),
        List.of("python3", "a.py", PYTHON, "5 s"),
        List.of("java", "1158.java", JAVA, "3 s"),
        List.of("node", "a.js", JAVASCRIPT, "5 s"),
        List.of("rustc", "1158.rs", RUST, "1 s"),
        List.of("go", "a.go", GO, "1 s"),
        List.of("kotlinc", "a.kt", KOTLIN, "3 s"));
  }

  @ParameterizedTest
  @MethodSource("languages")
  void buildsOnceAndAllowsTheLanguagesTime(List<String> row) throws IOException {
    Tools.require(row.get(0));
    Bench result = judge(source(row.get(1), row.get(2)));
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
  void aSourceThatDoesNotBuildGetsTheCompilersWords(String tool, String name, String code)
      throws IOException {
    Tools.require(tool);
    Bench result = judge(source(name, code));
    assertThat(result.exit()).isOne();
    assertThat(result.out()).startsWith("CE ").contains("oops");
  }

  @Test
  void javasSourceLauncherIsBuiltOnceToo() throws IOException {
    assertThat(judge("--", "java", source("Main.java", JAVA)).out()).startsWith("AC ");
  }

  @Test
  void aCommandsFirstWordGivesItsTimeAndATypoIsNotShrunk() throws IOException {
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
            "SIGSEGV",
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
    assertThat(judge(source("c.c", C.replace("printf(", "puts(\"here\"); printf("))).out())
        .contains("debug prints");
  }

  @Test
  void severalSourcesGiveATableAndJson() throws IOException {
    Tools.require("gcc");
    Path json = folder.resolve("results.json");
    Bench result =
        judge(
            "--json",
            json.toString(),
            source("right.c", C),
            source("wrong.c", C.replace("s + 1", "n > 7 ? 0 : s + 1")),
            source("broken.c", "?"));
    assertThat(result.exit()).isOne();
    assertThat(result.out())
        .containsPattern("001-sample +7 +AC +\\S+ +AC +\\S+ +-\n")
        .contains("right.c: AC", "wrong.c: WA", "broken.c: CE");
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
}
