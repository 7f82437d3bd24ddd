package dev.countout.cli.judging;

import static dev.countout.judge.Samples.MAIN_C;
import static dev.countout.judge.Samples.MAIN_JAVA;
import static dev.countout.judge.Samples.MAIN_PY;
import static dev.countout.judge.Samples.PYTHON;
import static dev.countout.judge.Samples.RING_C;
import static dev.countout.judge.Samples.RING_H;
import static dev.countout.judge.Samples.RING_JAVA;
import static dev.countout.judge.Samples.RING_PY;
import static dev.countout.judge.Samples.WRONG;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Outcome;
import dev.countout.judge.Samples;
import dev.countout.judge.Tools;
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

/** Marks a class from end to end, through the command line. */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class ClassIT {
  @TempDir Path folder;

  @BeforeEach
  void requireTools() {
    Stream.of("python3", "gcc").forEach(Tools::require);
  }

  private void write(String... pathsAndTexts) {
    Samples.write(folder, pathsAndTexts);
  }

  private Outcome mark(String name, String... options) {
    String usual =
        "judge boj-11025 --seed=1 --cases=3 --max-size=50 --no-sanitize " + Tools.sandboxOption();
    return Outcome.run(
        Stream.of(
                Outcome.words(usual),
                List.of(folder + "/" + name, "--csv=" + folder + "/marks.csv"),
                List.of(options))
            .flatMap(List::stream)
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
  void aCanvasDownloadGetsMarksAndFeedback() throws IOException {
    write(
        "c/leebo_LATE_341_2085_App-1.java", MAIN_JAVA,
        "c/leebo_LATE_341_2086_Ring-1.java", RING_JAVA,
        "c/foxed_345_2089_main.c", MAIN_C,
        "c/foxed_345_2090_ring-2.c", RING_C,
        "c/foxed_345_2091_ring-1.h", RING_H,
        "c/kingada_340_text.html", "",
        "c/kingada_350_1_a.py", PYTHON + "input('Press Enter')",
        "c/LATE_anon_Xy12z_7_main.py", MAIN_PY,
        "c/LATE_anon_Xy12z_8_ring.py", RING_PY,
        "c/late.c", "#include <stdio.h>\nint main(void) { int n; scanf_s(\"error: %d\", &n); }",
        "c/rubric.pdf", "");
    Outcome result = mark("c", "--json=" + folder + "/marks.json", "--save=" + folder + "/back");
    assertThat(result.exit()).isOne();
    assertThat(result.err())
        .contains("6 students, in the Canvas layout", "skipped 1 file", "rubric.pdf");
    assertThat(result.out())
        .containsPattern("kingada +350 +RE")
        .contains("Accepted: 3 of 6 students");
    assertThat(marks("student", "id", "verdict", "name", "note"))
        .zipSatisfy(
            List.of(
                "anon_Xy12z anon_Xy12z AC LATE_anon_Xy12z_7_main.py best of 2",
                "foxed 345 AC foxed_345_2089_main.c ",
                "kingada 340 SKIPPED kingada_340_text.html found .*",
                "kingada 350 RE kingada_350_1_a.py its output was right .*",
                "late late CE late.c undefined reference to .scanf_s.",
                "leebo 341 AC leebo_LATE_341_2085_App-1.java "),
            (row, pattern) -> assertThat(row).matches(pattern));
    assertThat(folder.resolve("marks.json"))
        .content()
        .contains("\"student\":\"foxed\",\"id\":\"345\"");
    assertThat(folder.resolve("back/kingada_350_1_a.py/report.txt"))
        .content()
        .contains("Its output is right")
        .doesNotContain("int main");
  }

  @Test
  void aFeedbackFolderInsideTheClassIsNoStudent() {
    write("c/bo.py", WRONG);
    String save = "--save=" + folder + "/c/back";
    assertThat(mark("c", save).exit()).isOne();
    write("c/bo.py", PYTHON, "c/back/bo.py/my-note.txt", "mine");
    for (int run = 0; run < 2; run++) {
      assertThat(mark("c", save).answer()).contains("1 of 1 student");
    }
    assertThat(folder.resolve("c/back/bo.py").toFile().list()).containsExactly("my-note.txt");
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
}
