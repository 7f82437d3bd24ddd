package dev.countout.cli.judging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.countout.cli.Outcome;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Tests the marking of a folder of submissions. */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class MarkSheetIT {
  @TempDir Path folder;
  private Sources sources;

  @BeforeEach
  void requireCompiler() {
    Tools.require("gcc");
    sources = new Sources(folder);
  }

  private Outcome mark(String options) {
    return Sources.judgeWith(
        "--max-size 50 --no-sanitize " + options, folder + "/in", "--csv", folder + "/marks.csv");
  }

  private Map<String, CSVRecord> marks() throws IOException {
    String csv = Files.readString(folder.resolve("marks.csv"));
    assertThat(csv).startsWith("\uFEFFname,verdict,passed,total,");
    return CSVFormat.EXCEL
        .builder()
        .setHeader()
        .get()
        .parse(new StringReader(csv.substring(1)))
        .stream()
        .collect(Collectors.toMap(row -> row.get("name"), row -> row));
  }

  @Test
  void everySubmissionGetsARowAndEachFailureAFolder() throws IOException {
    sources.write("in/ada.c", Sources.C);
    sources.write("in/=1+1.c", Sources.cWith("if (n > 7) s = -1;"));
    sources.write("in/" + "long name ".repeat(9) + "/main.c", "?");
    sources.write("in/notes.txt", "");
    sources.write("in/photo.png", "");
    Files.createSymbolicLink(folder.resolve("in/lost.c"), folder.resolve("nowhere"));
    Outcome result = mark("--cases 3 --save " + folder + "/back");

    assertThat(result.exit()).isOne();
    assertThat(result.out()).contains("\n" + "long name ".repeat(9) + "  CE ");
    assertThat(result.out())
        .containsPattern("=1\\+1 +WA +1/3 ")
        .containsPattern("ada +AC +3/3 ")
        .contains("Accepted: 1 of 4 students");
    assertThat(result.err().lines())
        .filteredOn(line -> line.contains("notes.txt"))
        .singleElement()
        .asString()
        .contains("2 files");
    assertThat(marks()).hasSize(4);
    assertThat(marks().get("'=1+1.c").toMap())
        .containsEntry("verdict", "WA")
        .containsEntry("passed", "1")
        .containsEntry("smallest_failing_input", "8 1");
    assertThat(marks().get("lost.c").get("verdict")).isEqualTo("SKIPPED");
    assertThat(folder.resolve("back/=1+1.c/counterexample.in")).hasContent("8 1");
    assertThat(folder.resolve("back/=1+1.c/report.txt"))
        .content()
        .startsWith("WA ")
        .contains("Replay it:");
    assertThat(folder.resolve("back/" + "long name ".repeat(9) + "/main.c/report.txt"))
        .content()
        .startsWith("CE ");
    assertThat(folder.resolve("back/ada.c")).doesNotExist();
  }

  @Test
  void aKoreanNameFromAMacIsWrittenComposed() throws IOException {
    assumeTrue(System.getProperty("sun.jnu.encoding").equals("UTF-8"), "file names are not UTF-8");
    sources.write("in/" + Normalizer.normalize("김민수.c", Normalizer.Form.NFD), Sources.C);
    assertThat(mark("--cases 1").exit()).isZero();
    assertThat(marks()).containsOnlyKeys("김민수.c");
  }

  @Test
  void anEndlessLoopIsNotRunOnEveryCase() throws IOException {
    sources.write("in/a.c", Sources.cWith("for (volatile int forever = 1; forever;);"));
    assertThat(mark("--cases 20 --time-limit 0.05").err()).contains("10 cases did not run");
    assertThat(marks().get("a.c").get("verdict")).isEqualTo("TLE");
  }

  @Test
  void manySourcesNamedOneByOneGetARowEach() throws IOException {
    List<String> arguments = new ArrayList<>(List.of("--no-sanitize"));
    for (int i = 0; i < 5; i++) {
      arguments.add(sources.write(i + ".c", Sources.C));
    }
    assertThat(Sources.judge(arguments.toArray(String[]::new)).out())
        .startsWith("Student ")
        .contains("5 of 5");
  }

  @Test
  void timeoutsOnTheFirstCasesDoNotTakeAwayTheMarksForTheOthers() throws IOException {
    for (int n = 1; n <= 12; n++) {
      sources.write("suite/" + (10 + n) + ".in", n + " 1\n");
    }
    sources.write("in/a.c", Sources.cWith("for (volatile int m = n; m <= 6;);"));
    mark("--time-limit 0.05 --suite " + folder + "/suite");
    assertThat(marks().get("a.c").toMap())
        .containsEntry("verdict", "TLE")
        .containsEntry("passed", "6");
  }

  @Test
  void aCellWithASemicolonIsQuoted() throws IOException {
    sources.write("in/a;b.c", Sources.C);
    mark("--cases 1");
    assertThat(folder.resolve("marks.csv")).content().contains("\n\"a;b.c\",AC,1,1,");
  }
}
