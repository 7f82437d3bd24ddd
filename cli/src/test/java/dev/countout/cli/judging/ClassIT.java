package dev.countout.cli.judging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests marking a class as Moodle, Canvas or GitHub Classroom delivers it, and {@code --project}.
 */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class ClassIT {
  private static final String RIGHT = Sources.PYTHON;
  private static final String WRONG = "input(); print(0)\n";
  private static final String RING_PY =
      "def last(n, k):\n    return 1 if n == 1 else (last(n - 1, k) + k - 1) % n + 1\n";
  private static final String MAIN_PY =
      "from ring import last\nprint(last(*map(int, input().split())))\n";
  private static final String RING_C =
      "int last(int n, int k) { return n == 1 ? 1 : (last(n - 1, k) + k - 1) % n + 1; }\n";
  private static final String MAIN_C =
      "#include <stdio.h>\n#include \"ring.h\"\nint main(void) { int n, k; if (scanf(\"%d %d\", &n, &k) == 2) printf(\"%d\\n\", last(n, k)); }\n";
  private static final String RING_H = "int last(int n, int k);\n";
  private static final String RING_JAVA = "package edu; public class Ring { static " + RING_C + "}";
  private static final String MAIN_JAVA =
      "package edu; public class App { public static void main(String[] a) { var in = new java.util.Scanner(System.in); System.out.println(Ring.last(in.nextInt(), in.nextInt())); } }";

  @TempDir Path folder;

  @BeforeEach
  void requireTools() {
    Stream.of("python3", "gcc", "node").forEach(Tools::require);
  }

  /** Writes files. The arguments are a path, its text, the next path, and so on. */
  private void write(String... pathsAndTexts) throws IOException {
    for (int i = 0; i < pathsAndTexts.length; i += 2) {
      new Sources(folder).write(pathsAndTexts[i], pathsAndTexts[i + 1]);
    }
  }

  /** Returns a zip as Latin-1 text, so that it can be put inside another. */
  private static String zip(String... pathsAndTexts) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int i = 0; i < pathsAndTexts.length; i += 2) {
        zip.putNextEntry(new ZipEntry(pathsAndTexts[i]));
        zip.write(pathsAndTexts[i + 1].getBytes(ISO_8859_1));
      }
    }
    return bytes.toString(ISO_8859_1);
  }

  private void writeZip(String name, String... pathsAndTexts) throws IOException {
    Files.writeString(folder.resolve(name), zip(pathsAndTexts), ISO_8859_1);
  }

  private Outcome mark(String name, String... options) {
    return Sources.judge(
        Stream.concat(
                Stream.of(folder + "/" + name, "--no-sanitize", "--csv=" + folder + "/marks.csv"),
                Stream.of(options))
            .toArray(String[]::new));
  }

  private List<String> marks(String... columns) throws IOException {
    return CSVFormat.EXCEL
        .builder()
        .setHeader()
        .get()
        .parse(new StringReader(Files.readString(folder.resolve("marks.csv")).substring(1)))
        .stream()
        .map(row -> Stream.of(columns).map(row::get).collect(joining(" ")))
        .toList();
  }

  @Test
  void aMoodleZipGivesEveryStudentARow() throws IOException {
    writeZip(
        "class.zip",
        "Ada King_1_assignsubmission_file/hw.py",
        RIGHT,
        "Ada King_1_assignsubmission_onlinetext/onlinetext.html",
        "",
        "Ada King_9_assignsubmission_file_/hw.py",
        WRONG,
        "Di Wu_2_assignsubmission_file/src/main/java/edu/App.java",
        MAIN_JAVA,
        "Di Wu_2_assignsubmission_file/src/main/java/edu/Ring.java",
        RING_JAVA,
        "Di Wu_2_assignsubmission_file/src/main/java/edu/Scratch.java",
        "class Scratch { oops }",
        "Di Wu_2_assignsubmission_file/src/test/java/RingTest.java",
        "class RingTest { public static void main(String[] a) {} }",
        "Ivy Oz_3_assignsubmission_file/hw.zip",
        zip("hw\\main.py", MAIN_PY, "hw\\ring.py", RING_PY, "__MACOSX/hw/._main.py", "?"),
        "José Núñez_4_assignsubmission_file/test.py",
        RIGHT,
        "Kai Ma_5_assignsubmission_file/report.pdf",
        "",
        "Lu Bo_6_assignsubmission_file/hw.zip",
        "not a zip",
        "Max Orr_7_assignsubmission_file/hw.py",
        RIGHT,
        "Max Orr_7_assignsubmission_file/setup.py",
        WRONG,
        "Max Orr_7_assignsubmission_file/e/pyvenv.cfg",
        "",
        "Max Orr_7_assignsubmission_file/e/bin/a.py",
        WRONG,
        "Max Orr_7_assignsubmission_file/.git/hooks/a.py",
        WRONG);
    Outcome result = mark("class.zip", "--json=" + folder + "/marks.json");
    assertThat(marks("student", "verdict"))
        .containsExactly(
            "Ada King AC",
            "Ada King WA",
            "Di Wu AC",
            "Ivy Oz AC",
            "José Núñez AC",
            "Kai Ma SKIPPED",
            "Lu Bo SKIPPED",
            "Max Orr AC");
    assertThat(marks("note"))
        .anyMatch(note -> note.startsWith("found report.pdf, but no source"))
        .anyMatch(note -> note.contains("cannot unpack"));
    assertThat(result.out())
        .containsPattern("Ada King +9 +WA")
        .contains("Accepted: 5 of 8 students");
    assertThat(folder.resolve("marks.json"))
        .content()
        .contains("\"student\":\"Di Wu\",\"id\":\"2\"");
  }

  @Test
  void canvasFilesGetTheirOwnNamesBack() throws IOException {
    write(
        "c/leebo_LATE_341_2085_App-1.java",
        MAIN_JAVA,
        "c/leebo_LATE_341_2086_Ring-1.java",
        RING_JAVA,
        "c/foxed_345_2089_main.c",
        MAIN_C,
        "c/foxed_345_2090_ring-2.c",
        RING_C,
        "c/foxed_345_2091_ring-1.h",
        RING_H,
        "c/kingada_340_text.html",
        "",
        "c/LATE_anon_Xy12z_7_main.py",
        MAIN_PY,
        "c/LATE_anon_Xy12z_8_ring.py",
        RING_PY,
        "c/rubric.pdf",
        "");
    assertThat(mark("c").err()).contains("skipped 1 file", "rubric.pdf");
    assertThat(marks("student", "verdict", "name"))
        .containsExactlyInAnyOrder(
            "anon_Xy12z AC LATE_anon_Xy12z_7_main.py",
            "foxed AC foxed_345_2089_main.c",
            "kingada SKIPPED kingada_340_text.html",
            "leebo AC leebo_LATE_341_2085_App-1.java");
  }

  @Test
  void aProgramGetsTheFilesThatItNeedsAndNoOthers() throws IOException {
    write(
        "c/c/src/main.c",
        MAIN_C,
        "c/c/src/ring.c",
        RING_C + "#ifdef TEST\nint main(void) {}\n#endif\n",
        "c/c/include/ring.h",
        RING_H,
        "c/c/src/broken.c",
        "?",
        "c/c/src/old.c",
        "int last(int n, int k) { return 0; }",
        "c/js/main.js",
        "console.log(require('./lib/ring')(...require('fs').readFileSync(0, 'utf8').split(' ').map(Number)));",
        "c/js/lib/ring.js",
        "const f = module.exports = (n, k) => n == 1 ? 1 : (f(n - 1, k) + k - 1) % n + 1;",
        "c/js/node_modules/a/index.js",
        "",
        "c/package/app/__init__.py",
        "",
        "c/package/app/__main__.py",
        MAIN_PY.replace("from ring", "from .ring"),
        "c/package/app/ring.py",
        RING_PY,
        "c/subfolder/app/main.py",
        MAIN_PY.replace("from ring", "from app.ring"),
        "c/subfolder/app/ring.py",
        RING_PY,
        "c/subfolder/tests/check.py",
        "import app.main");
    assertThat(mark("c").out()).contains("Accepted: 4 of 4 students");
  }

  @Test
  void theBestProgramCountsUnlessMainChooses() throws IOException {
    write(
        "c/hal/hw.py",
        RIGHT,
        "c/hal/old.py",
        WRONG + "#".repeat(200),
        "c/ada/demo.py",
        "import old",
        "c/ada/old.py",
        "print(4)",
        "c/bo/Main.java",
        "class Main { public static void main(String[] a) {} }",
        "c/bo/App.java",
        MAIN_JAVA + " class ADemo { public static void main(String[] a) {} }",
        "c/bo/Ring.java",
        RING_JAVA);
    assertThat(mark("c", "--save=" + folder + "/back").out())
        .containsPattern("hal +hw.py, best of 2 +AC")
        .containsPattern("ada +demo.py, best of 2 +WA +1/3")
        .contains("2 of 3 students");
    assertThat(marks("note")).containsOnly("best of 2");
    assertThat(folder.resolve("back/ada/demo.py/report.txt"))
        .content()
        .contains("judged is ada/demo.py, the best of 2.");
    mark("c", "--main", "old.py");
    assertThat(marks("name", "verdict"))
        .containsExactly("ada/old.py WA", "bo/App.java AC", "hal/old.py WA");
    Sources.judge("--project", folder + "/c/hal")
        .assertFailed(2, "2 programs", "--main with hw.py or old.py");
    assertThat(Sources.judge("--project", folder + "/c/hal", "--main", "hw.py").out())
        .contains("judged is " + folder + "/c/hal/hw.py.");
  }

  @Test
  void theTeachersSolutionIsNobodysProgramButTheTeachersMainIsEverybodys() throws IOException {
    for (String student : List.of("ada", "bo", "cy")) {
      write("c/" + student + "/tests/reference.py", RIGHT, "c/" + student + "/main.py", MAIN_PY);
    }
    write(
        "c/ada/ring.py",
        RING_PY,
        "c/bo/ring.py",
        "last = max",
        "c/cy/ring.py",
        "last = min",
        "c/di.py",
        RIGHT);
    assertThat(mark("c").err()).containsOnlyOnce("tests/reference.py");
    assertThat(marks("name", "verdict"))
        .containsExactly("ada/main.py AC", "bo/main.py WA", "cy/main.py WA", "di.py AC");
  }

  @Test
  void aStudentWithTooManyProgramsIsAskedForMain() throws IOException {
    for (int i = 0; i < 31; i++) {
      write("c/ada/" + i + ".py", "(");
    }
    mark("c");
    assertThat(marks("verdict", "note"))
        .singleElement()
        .asString()
        .startsWith("SKIPPED")
        .contains("30 of 31", "--main");
  }

  @Test
  void theNoteSaysWhereToLook() throws IOException {
    write(
        "c/ada.py", RIGHT + "input('Press Enter')",
        "c/bo.c", "#include <stdio.h>\nint main(void) { int n; scanf_s(\"error: %d\", &n); }",
        "c/cy.py", RIGHT + "print(1); input()");
    mark("c", "--save=" + folder + "/back");
    assertThat(marks("verdict", "note"))
        .zipSatisfy(
            List.of(
                "RE its output was right before it failed, on 3 cases",
                "CE undefined reference to .scanf_s.",
                "RE "),
            (row, pattern) -> assertThat(row).matches(pattern));
    assertThat(folder.resolve("back/ada.py/report.txt"))
        .content()
        .contains("Its output is right")
        .doesNotContain("int main");
  }

  @Test
  void saveNeverWritesAmongTheStudentsFiles() throws IOException {
    write("c/bo/hw.py", WRONG, "c/cy/report.txt", "essay", "c/di.py", WRONG, "other/ed.py", WRONG);
    for (String place : List.of("c", "c/bo", "c/bo/new", "c/cy")) {
      mark("c", "--save=" + folder + "/" + place).assertFailed(2, "would write into");
    }
    mark("c", folder + "/other", "--save=" + folder).assertFailed(2, "would write into");
    assertThat(folder.resolve("c/cy/report.txt")).hasContent("essay");

    write("back/bo/hw.py/report.txt", "mine");
    Outcome result = mark("c", "--save=" + folder + "/back");
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains("Countout did not write");
    assertThat(result.out()).contains("0 of 3 students");
    assertThat(marks("verdict")).containsExactly("WA", "SKIPPED", "WA");
    assertThat(folder.resolve("back/bo/hw.py/report.txt")).hasContent("mine");
    assertThat(folder.resolve("back/di.py/report.txt")).exists();
  }

  @Test
  void encodingIsForTheNamesInAClassZipAndNotForTheProblemFile() throws IOException {
    write("a.problem", "input: n k\nlimits: 1 ≤ n, k ≤ 9\nanswer: josephus {n} {k} --survivor\n");
    try (ZipOutputStream zip =
        new ZipOutputStream(
            Files.newOutputStream(folder.resolve("c.zip")), Charset.forName("MS932"))) {
      zip.putNextEntry(new ZipEntry("能登/a.py"));
      zip.putNextEntry(new ZipEntry("能勢/a.py"));
    }
    assertThat(
            Outcome.run(
                    "judge",
                    folder + "/a.problem",
                    folder + "/c.zip",
                    "--encoding=MS932",
                    "--cases=1",
                    Tools.sandboxOption())
                .out())
        .contains("能登", "能勢", "0 of 2 students");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mine", "mine.zip"})
  void theReplayOfAProjectBuildsAllItsFiles(String project) throws IOException {
    Tools.require("unzip");
    String[] files = {
      "mine/main.c",
      MAIN_C,
      "mine/ring.h",
      RING_H,
      "mine/lib/ring.c",
      "int last(int n, int k) { return 42; }",
      "mine/broken.c",
      "?"
    };
    write(files);
    writeZip("mine.zip", files);
    String report = Sources.judge("--no-sanitize", "--project", folder + "/" + project).out();
    assertThat(report).startsWith("WA ");
    assertThat(new Sources(folder).replay(report)).isEqualTo("42\n");
  }

  @Test
  void feedbackReplaysFromTheStudentsFolderAndDoesNotOutliveTheMistake() throws IOException {
    write(
        "c/ada/src/edu/App.java",
        MAIN_JAVA,
        "c/ada/src/edu/Ring.java",
        RING_JAVA.replace("? 1", "? 42"),
        "c/bo.py",
        WRONG,
        "c/back/cy.py/report.txt",
        "WA (wrong answer)");
    mark("c", "--save=" + folder + "/c/back");
    Path back = folder.resolve("c/back");
    assertThat(
            new Sources(folder.resolve("c/ada"))
                .replay(Files.readString(back.resolve("ada/src/edu/App.java/report.txt"))))
        .isEqualTo("42\n");

    Files.delete(folder.resolve("c/bo.py"));
    write(
        "c/ada/src/edu/Ring.java",
        RING_JAVA,
        "c/bo.c",
        Sources.C,
        "c/back/bo.py/my-note.txt",
        "mine");
    assertThat(mark("c", "--save=" + back).exit()).isZero();
    assertThat(mark("c", "--save=" + back).out()).contains("2 of 2 students");
    try (Stream<Path> left = Files.walk(back)) {
      assertThat(left.map(file -> back.relativize(file).toString()))
          .containsExactlyInAnyOrder("", "bo.py", "bo.py/my-note.txt", "cy.py", "cy.py/report.txt");
    }
  }

  @Test
  void aListOfFilesIsNeverMistakenForACommand() throws IOException {
    write("c/ada.py", RIGHT, "c/report.pdf", "");
    Sources.judge(folder + "/c/ada.py", folder + "/c/report.pdf")
        .assertFailed(2, "report.pdf\" is not a source");
  }
}
