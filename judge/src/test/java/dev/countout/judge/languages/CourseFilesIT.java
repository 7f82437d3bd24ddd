package dev.countout.judge.languages;

import static dev.countout.judge.Samples.MAIN_C;
import static dev.countout.judge.Samples.MAIN_JAVA;
import static dev.countout.judge.Samples.MAIN_PY;
import static dev.countout.judge.Samples.RING_C;
import static dev.countout.judge.Samples.RING_H;
import static dev.countout.judge.Samples.RING_JAVA;
import static dev.countout.judge.Samples.RING_PY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.judge.Fakes;
import dev.countout.judge.Judging;
import dev.countout.judge.Samples;
import dev.countout.judge.TestSet;
import dev.countout.judge.Tools;
import dev.countout.judge.report.MarksCsv;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests drivers, and the files that every program may use. */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class CourseFilesIT {
  private static final String DRIVER_PY = MAIN_PY.replace("ring", "solution");
  private static final String DRIVER_C = MAIN_C.replace("#include \"ring.h\"\n", RING_H);
  private static final String DRIVER_JAVA =
      MAIN_JAVA.replace("package edu; public class App", "public class Driver");
  private static final String FORTY_TWO_C = "int last(int n, int k) { return 42; }\n";

  @TempDir Path folder;
  private Judging judging;

  @BeforeEach
  void prepare() {
    judging = new Judging(folder).inputs("7 3").verdictOnly();
  }

  /** Each row is a tool, a driver, and then files. The function returns 42. */
  static Stream<List<String>> functions() {
    return Stream.of(
        List.of(
            "python3",
            "d.py",
            DRIVER_PY,
            "src/Homework 3.py",
            "from own import value\nlast = lambda n, k: value",
            "src/own.py",
            "value = 42",
            "src/solution.py",
            ""),
        List.of(
            "node",
            "d.js",
            "console.log(require('solution').last())",
            "hw.js",
            "exports.last = () => require('./lib/own');",
            "lib/own.js",
            "module.exports = 42;"),
        List.of(
            "node",
            "d.js",
            "import { last } from './solution.js'; console.log(last())",
            "hw.js",
            "exports.last = () => 42;"),
        List.of(
            "java",
            "D.java",
            DRIVER_JAVA,
            "src/edu/hw.java",
            "package edu; class Ring { static " + FORTY_TWO_C + "}",
            "Main.java",
            "?"),
        List.of(
            "gcc",
            "d.c",
            DRIVER_C,
            "hw.c",
            "int own(void); int last(int n, int k) { return own(); } int main(void) { return getch(); }",
            "own.c",
            "int own(void) { return 42; } int main(void) {}"),
        List.of("g++", "d.cpp", DRIVER_C, "hw.cpp", FORTY_TWO_C + "void main() {}"));
  }

  @ParameterizedTest
  @MethodSource("functions")
  void aDriverReachesTheFunctionAndItsReplayChangesNoFile(List<String> row) throws IOException {
    Tools.require(row.get(0));
    judging.driver(row.get(1), row.get(2)).main(row.get(3));
    assertPrintsFortyTwo(row.subList(3, row.size()));
  }

  /** Judges some files as a student's, and replays the failure in that student's folder. */
  private void assertPrintsFortyTwo(List<String> files) throws IOException {
    Path own = folder.resolve("c/ada");
    Samples.write(own, files.toArray(String[]::new));
    String report = judging.report(judging.markClass("c").get(0));
    assertThat(report).contains("expected 4, got 42").doesNotContain(".borrowed", "--driver");
    assertThat(Samples.replay(own, report)).as(report).endsWith("42\n");
    for (int i = 0; i < files.size(); i += 2) {
      assertThat(own.resolve(files.get(i))).content().isEqualTo(files.get(i + 1));
    }
  }

  @Test
  void eachFileThatMayHaveTheFunctionIsTried() {
    Stream.of("python3", "gcc").forEach(Tools::require);
    judging
        .driver("d.py", DRIVER_PY)
        .driver("d.c", DRIVER_C)
        .driver("D.java", DRIVER_JAVA)
        .write(
            "c/ada/hw.py",
            RING_PY,
            "c/ada/notes.py",
            "#".repeat(200),
            "c/bo/hw.c",
            FORTY_TWO_C + "//".repeat(99),
            "c/bo/hw - Copy.c",
            RING_C,
            "c/cy/Ring.java",
            RING_JAVA.replace("+ 1", "+ 100"),
            "c/cy/Ring2.java",
            RING_JAVA,
            "c/di.py",
            "def other(): pass",
            "c/ed.c",
            "int other(void) { return 0; }",
            "c/flo.js",
            "");
    TestSet set = Fakes.set(Fakes.problem("boj-11025"), List.of("7 3"));
    assertThat(MarksCsv.of(set, judging.markClass("c")).lines().skip(1))
        .zipSatisfy(
            List.of(
                "ada/hw.py,AC.*best of 2.*",
                "bo/hw - Copy.c,AC.*",
                "cy/Ring2.java,AC.*",
                "di.py,RE.*ImportError: cannot import name 'last'.*",
                "ed.c,CE.*undefined reference to .last.*",
                "flo.js,SKIPPED.*no source in C, Python or Java.*"),
            (row, pattern) -> assertThat(row).matches(pattern));
  }

  @Test
  void aFunctionIsShrunkAndSanitized() {
    Tools.require("gcc");
    String code =
        "int last(int n, int k) { static volatile char seen[9]; seen[n] = 1; return n == 1 ? 1 : (last(n - 1, k) + k - 1) % n + 1; }";
    assertThat(
            new Judging(folder)
                .cases(3, 9)
                .sanitized()
                .driver("d.c", DRIVER_C)
                .source("hw.c", code))
        .startsWith("AC ")
        .contains("hw.c:1: index 9 out of bounds", "N = 9:");
    assertThat(
            new Judging(folder)
                .driver("d.c", DRIVER_C)
                .source("hw.c", RING_C.replace("n == 1", "n == 1 || n > 5")))
        .contains("to N = 6");
  }

  /** Each row is a tool, a shared file, and then the student's files. */
  static Stream<List<String>> sharedFiles() {
    return Stream.of(
        List.of(
            "gcc",
            "conio.h",
            "#define VALUE \"42\"",
            "a.c",
            "#include <stdio.h>\n#include <conio.h>\nint main(void) { puts(VALUE); }"),
        List.of("gcc", "lib/ring.c", FORTY_TWO_C, "a.c", DRIVER_C),
        List.of("gcc", "ring.h", RING_C, "src/a.c", MAIN_C, "include/ring.h", FORTY_TWO_C),
        List.of("python3", "ring.py", "last = lambda n, k: 42", "src/a.py", MAIN_PY),
        List.of(
            "python3", "ring.py", RING_PY, "a.py", MAIN_PY, "ring.py", "last = lambda n, k: 42"),
        List.of(
            "node",
            "ring.js",
            "module.exports = 21;",
            "src/a.js",
            "console.log(require('./ring') + require('ring'));"),
        List.of("java", "Ring.java", RING_JAVA.replace(RING_C, FORTY_TWO_C), "App.java", MAIN_JAVA),
        List.of(
            "java",
            "Ring.java",
            RING_JAVA,
            "App.java",
            MAIN_JAVA,
            "hw.java",
            RING_JAVA.replace(RING_C, FORTY_TWO_C)),
        List.of(
            "go",
            "ring.go",
            "package main\nconst value = 42",
            "a.go",
            "package main\nimport \"fmt\"\nfunc main() { fmt.Println(value) }"),
        List.of(
            "rustc",
            "ring.rs",
            "pub const VALUE: u8 = 42;",
            "src/a.rs",
            "mod ring; fn main() { println!(\"{}\", ring::VALUE); }"));
  }

  @ParameterizedTest
  @MethodSource("sharedFiles")
  void aSharedFileIsFoundUnlessTheStudentHasOneOfThatName(List<String> row) throws IOException {
    Tools.require(row.get(0));
    judging.write("course/" + row.get(1), row.get(2)).with("course").main(row.get(3));
    assertPrintsFortyTwo(row.subList(3, row.size()));
  }

  @Test
  void aStudentsBrokenFileIsNotReplacedByTheSharedOne() {
    Tools.require("gcc");
    judging
        .write("course/ring.c", RING_C, "c/ada/a.c", DRIVER_C, "c/ada/ring.c", "?")
        .with("course/ring.c");
    assertThat(judging.verdicts("c")).containsExactly("ada/a.c CE");
  }

  /** Writes a jar with the class edu.Ring, whose function returns 42. */
  private void writeJar(String name) {
    judging.write(
        "Ring.java",
        RING_JAVA.replace(RING_C, FORTY_TWO_C).replace("static", "public static"),
        name + ".txt",
        "");
    assertThat(
            ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(System.out, System.err, "-d", folder + "/classes", folder + "/Ring.java"))
        .isZero();
    assertThat(
            ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                    System.out,
                    System.err,
                    "cf",
                    folder + "/" + name,
                    "-C",
                    folder + "/classes",
                    "."))
        .isZero();
  }

  @Test
  void jarsAreOnTheClassPathAfterTheStudentsOwnClasses() throws IOException {
    writeJar("c/ada/lib/own.jar");
    assertPrintsFortyTwo(List.of("App.java", MAIN_JAVA, "damaged.jar", "no zip"));
    judging.write("c/ada/Ring.java", RING_JAVA);
    assertThat(judging.verdicts("c")).containsExactly("ada/App.java AC");
  }

  @Test
  void kotlinUsesASharedJar() {
    Tools.require("kotlinc");
    writeJar("course/course.jar");
    assertThat(
            judging
                .with("course/course.jar")
                .source("a.kt", "fun main() = println(edu.Ring.last(1, 1))"))
        .contains("expected 4, got 42");
  }

  @Test
  void aProgramCannotChangeTheseFilesEvenWithoutTheSandbox() {
    Tools.require("python3");
    String code =
        "import ring, __main__\nfor module in ring, __main__: open(module.__file__, 'w')\nlast = ring.last";
    judging
        .withoutSandbox()
        .driver("d.py", DRIVER_PY)
        .write("course/ring.py", RING_PY)
        .with("course");
    assertThat(judging.source("a.py", code)).startsWith("AC ");
    assertThat(folder.resolve("d.py")).content().isEqualTo(DRIVER_PY);
    assertThat(folder.resolve("course/ring.py")).content().isEqualTo(RING_PY);
  }
}
