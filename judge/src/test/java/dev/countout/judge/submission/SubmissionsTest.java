package dev.countout.judge.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.countout.judge.Notes;
import dev.countout.judge.languages.CourseFiles;
import dev.countout.judge.languages.Language;
import dev.countout.queries.io.TempFolder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests reading classes and projects from real folders and zips. Nothing is built or run. */
class SubmissionsTest {
  @TempDir Path folder;
  private final TempFolder unpacked = new TempFolder();
  private final Notes notes = new Notes();
  private Optional<String> main = Optional.empty();
  private CourseFiles course = CourseFiles.NONE;
  private Charset encoding = UTF_8;

  @AfterEach
  void deleteWhatWasUnpacked() {
    unpacked.close();
  }

  private Submissions reader() {
    return new Submissions(
        new SubmissionChoices(
            main, Optional.empty(), encoding, course, entry -> entry.endsWith("feedback")),
        unpacked,
        notes);
  }

  /** Writes a file, with one byte for each character of its text. Returns its path. */
  private String write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text, ISO_8859_1).toString();
  }

  /** Writes files whose text is their own path. */
  private void touch(String... names) throws IOException {
    for (String name : names) {
      write(name, "# " + name);
    }
  }

  private static String zip(String... pathsAndTexts) throws IOException {
    return zip(UTF_8, pathsAndTexts);
  }

  /** Returns a zip as Latin-1 text, so that it can be put inside another. */
  private static String zip(Charset names, String... pathsAndTexts) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
      for (int i = 0; i < pathsAndTexts.length; i += 2) {
        zip.putNextEntry(new ZipEntry(pathsAndTexts[i]));
        zip.write(pathsAndTexts[i + 1].getBytes(ISO_8859_1));
      }
    }
    return bytes.toString(ISO_8859_1);
  }

  private List<Submission> read(String... operands) {
    return reader()
        .ofClass(Stream.of(operands).map(name -> folder.resolve(name).toString()).toList());
  }

  /** Returns each student with the paths of the candidates, and any faults. */
  private List<String> rows(String... operands) {
    return read(operands).stream()
        .map(
            each ->
                each.student().name()
                    + ": "
                    + Stream.concat(each.paths(), each.faults().stream()).collect(joining(", ")))
        .toList();
  }

  @Test
  void aMoodleZipGivesEveryStudentASubmission() throws IOException {
    write(
        "class.zip",
        zip(
            "Ada_1_assignsubmission_file/", "",
            "Ada_1_assignsubmission_file/hw.py", "",
            "Ada_1_assignsubmission_onlinetext/onlinetext.html", "",
            "Ivy_3_assignsubmission_file/hw.zip",
                zip("hw\\main.py", "", "__MACOSX/hw/._main.py", "?"),
            "José_4_assignsubmission_file/test.py", "",
            "Kai_5_assignsubmission_file/report.pdf", "",
            "Lu_6_assignsubmission_file/hw.zip", "not a zip",
            "Max_7_assignsubmission_file/hw.py", "",
            "Max_7_assignsubmission_file/e/pyvenv.cfg", "",
            "Max_7_assignsubmission_file/e/bin/a.py", "",
            "Max_7_assignsubmission_file/.git/hooks/a.py", "",
            "Ned_8_assignsubmission_file/venv/hw.py", "",
            "__MACOSX/a.py", "",
            "rubric.pdf", ""));
    assertThat(rows("class.zip"))
        .containsExactly(
            "Ada: Ada_1_assignsubmission_file/hw.py",
            "Ivy: Ivy_3_assignsubmission_file/hw.zip/hw/main.py",
            "José: José_4_assignsubmission_file/test.py",
            "Kai: Kai_5_assignsubmission_file, found report.pdf, but no source in "
                + Language.NAMES,
            "Lu: Lu_6_assignsubmission_file, cannot unpack Lu_6_assignsubmission_file/hw.zip: zip END header not found",
            "Max: Max_7_assignsubmission_file/hw.py",
            "Ned: Ned_8_assignsubmission_file, there is no file to judge; set aside as hidden or installed: venv/");
    assertThat(notes.text())
        .contains("class.zip has 7 students, in the Moodle layout", "skipped 1 file", "rubric.pdf");
  }

  @Test
  void aReasonSaysWhyThereIsNoCandidate() throws IOException {
    touch(
        "c/ada/.hw.py",
        "c/ada/node_modules/a/b.js",
        "c/ada/essay.pdf",
        "c/bo/a.c",
        "c/bo/b.c",
        "c/feedback/a.py",
        "c/.git/a.py");
    assertThat(rows("c"))
        .containsExactly(
            "ada: ada, found essay.pdf, but no source in "
                + Language.NAMES
                + "; set aside as hidden or installed: .hw.py, node_modules/",
            "bo: bo, no source has a main function; to judge a function, give --driver");
  }

  @Test
  void theFilesOfSeparateAttemptsAreNeverMixed() throws IOException {
    touch(
        "c/1-7 - Ada - Mar 1, 2026 926 PM/a.py",
        "c/1-7 - Ada - Mar 2, 2026 926 PM - b.py",
        "c/1-7 - Ada - Mar 2, 2026 926 PM - c.h");
    assertThat(read("c").get(0).candidates())
        .map(each -> each.project().tree().files().keySet())
        .containsExactlyInAnyOrder(Set.of("a.py"), Set.of("b.py", "c.h"));
  }

  @Test
  void aFileThatMostOfTheClassHasIsATemplateFile() throws IOException {
    for (String student : List.of("ada", "bo", "cy", "di")) {
      write("c/" + student + "/given.py", student.equals("di") ? "\u00fe" : "\u00ff");
      touch("c/" + student + "/own.py");
    }
    assertThat(read("c"))
        .flatMap(each -> each.templateFiles().keySet())
        .containsExactly("ada/given.py", "bo/given.py", "cy/given.py");
  }

  @Test
  void aBadZipStopsNobodyElse() throws IOException {
    String small = zip("hw.py", "print(1)");
    String nested = small;
    for (int i = 0; i < 4; i++) {
      nested = zip("in.zip", nested);
    }
    String[] many =
        IntStream.range(0, 40_002).mapToObj(i -> i % 2 == 0 ? i + "/" : "").toArray(String[]::new);
    // The zip's directory states each file's unpacked size 24 bytes into its entry.
    int size = small.indexOf("PK\1\2") + 24;
    write(
        "class.zip",
        zip(
            "all/ada.zip", nested,
            "all/deep.zip", zip("in.zip", nested),
            "all/huge.zip", small.substring(0, size) + "\0\0\0\100" + small.substring(size + 4),
            "all/many.zip", zip(many),
            "all/short.zip", small.substring(0, size) + "\1\0\0\0" + small.substring(size + 4),
            "all/slip.zip", zip("../../escaped.py", ""),
            "all/twice.zip", zip("a/b.py", "1", "a\\b.py", "2")));
    assertThat(rows("class.zip"))
        .zipSatisfy(
            List.of(
                "in.zip/hw.py",
                "4 zips inside",
                "256 MB",
                "20000 files",
                "is damaged",
                "leads out of the zip",
                "two different files"),
            (row, words) -> assertThat(row).contains(words));
    assertThat(notes.text()).contains("so that folder is the class");
  }

  @Test
  void theOnlyStudentOfADownloadIsNotTakenForTheClass() throws IOException {
    write("class.zip", zip("1-7 - Ada - Mar 1, 2026 926 PM/a.py", ""));
    assertThat(rows("class.zip")).containsExactly("Ada: 1-7 - Ada - Mar 1, 2026 926 PM/a.py");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkInsideAStudentsWorkIsNotFollowed() throws IOException {
    touch("right.py", "c/bo/notes.txt");
    Files.createSymbolicLink(folder.resolve("c/bo/hw.py"), folder.resolve("right.py"));
    Files.createSymbolicLink(folder.resolve("c/cy.py"), folder.resolve("right.py"));
    Files.createSymbolicLink(folder.resolve("c/lost.c"), folder.resolve("nowhere"));
    assertThat(rows("c"))
        .zipSatisfy(
            List.of("bo: bo, found notes.txt", "cy: cy.py", "lost: lost.c, cannot read"),
            (row, start) -> assertThat(row).startsWith(start));
  }

  @ParameterizedTest
  @CsvSource({"MS932, 能勢, 能登", "MS949, 김민수, 이지은", "IBM850, Bjørn, Søren"})
  void studentsNamesThatAreNotUtf8NeedAnEncoding(Charset names, String one, String other)
      throws IOException {
    write("class.zip", zip(names, one + ".py", "", other + ".py", ""));
    assertThatThrownBy(() -> read("class.zip"))
        .hasMessageContainingAll("not UTF-8", "--encoding", "MS949");
    encoding = names;
    assertThat(read("class.zip")).map(each -> each.student().name()).containsExactly(one, other);
  }

  @Test
  void otherNamesThatAreNotUtf8StopNobody() throws IOException {
    Charset korean = Charset.forName("MS949");
    write("class.zip", zip(korean, "ada/과제.py", "", "bo.zip", zip(korean, "과제/hw.py", "")));
    assertThat(read("class.zip")).hasSize(2).allMatch(each -> each.candidates().size() == 1);
  }

  @Test
  void severalClassesKeepTheirStudentsApart() throws IOException {
    touch("one/ada.py", "two/ada.py");
    assertThat(read("one", "two"))
        .map(each -> each.student().id() + " " + each.shownFolder())
        .containsExactly("one/ada " + folder + "/one/", "two/ada " + folder + "/two/");
  }

  @Test
  void namedSourcesAreAStudentEachUnlessTheyHaveALayout() throws IOException {
    touch("sol.py", "sol.c", "c/ada_1_2_a.py", "c/ada_1_3_b.py", "c/bo_4_5_a.py");
    assertThat(read("sol.py", "sol.c"))
        .map(each -> each.student().id())
        .containsExactly("sol.py", "sol.c");
    assertThat(rows("c/ada_1_2_a.py", "c/bo_4_5_a.py", "c/ada_1_3_b.py"))
        .containsExactly("ada: ada_1_2_a.py, ada_1_3_b.py", "bo: bo_4_5_a.py");
    assertThatThrownBy(() -> read("sol.py", "typo.py")).hasMessageContaining("cannot read");
  }

  @Test
  void aClassWithNoStudentIsAnError() throws IOException {
    touch("c/notes.txt");
    assertThatThrownBy(() -> read("c")).hasMessageContaining("contains no source file");
  }

  @Test
  void aMainThatNobodyHasIsAnError() throws IOException {
    touch("c/ada/hw.py", "c/bo.py");
    main = Optional.of("hw.py");
    assertThat(rows("c")).containsExactly("ada: ada/hw.py", "bo: bo.py");
    main = Optional.of("w.py");
    assertThatThrownBy(() -> read("c")).hasMessageContainingAll("--main", "w.py");
    assertThatThrownBy(() -> reader().ofProject(folder + "/c/ada")).hasMessageContaining("w.py");
    assertThatThrownBy(() -> reader().ofSources(List.of(folder + "/c/bo.py")))
        .hasMessageContaining("w.py");
  }

  @Test
  void aProjectIsTheOneCandidateThatNothingImports() throws IOException {
    write("mine/sol.py", "import ring");
    touch("mine/ring.py", "empty/notes.txt");
    assertThat(reader().ofProject(folder + "/mine").paths()).containsExactly("sol.py");
    assertThat(reader().ofProject(write("mine.zip", zip("src/a.py", ""))).paths())
        .containsExactly("src/a.py");
    assertThatThrownBy(() -> reader().ofProject(folder + "/empty"))
        .hasMessageContaining("empty: found notes.txt");
    touch("mine/brute.py");
    assertThatThrownBy(() -> reader().ofProject(folder + "/mine"))
        .hasMessageEndingWith("2 programs; give --main with brute.py or sol.py");
    main = Optional.of("ring.py");
    assertThat(reader().ofProject(folder + "/mine").paths()).containsExactly("ring.py");
  }

  @Test
  void withADriverOnlySourcesInItsLanguageAreJudged() throws IOException {
    touch("c/ada.py", "c/bo.js", "mine/a.py");
    course = CourseFiles.read(List.of(write("mine/driver.py", "")), List.of(), notes);
    assertThat(rows("c"))
        .containsExactly(
            "ada: ada.py",
            "bo: bo.js, there is no source in Python, and no --driver for another language");
    assertThat(rows("c/ada.py", "c/bo.js")).isEqualTo(rows("c"));
    assertThatThrownBy(() -> reader().ofSources(List.of(folder + "/c/bo.js")))
        .hasMessageContaining("bo.js: there is no source in Python");
    assertThat(reader().ofProject(folder + "/mine").paths()).containsExactly("a.py");
  }

  @Test
  void sourcesInSubfoldersAreFoundUnlessTheFolderIsSetAside() throws IOException {
    touch("c/ada/src/deep/hw.py", "c/ada/venv/other.py", "c/bo/lib/hw.py", "c/bo/lib/e/pyvenv.cfg");
    assertThat(rows("c")).containsExactly("ada: ada/src/deep/hw.py", "bo: bo/lib/hw.py");
  }

  @Test
  void aZipsPathsAreTidiedAndItsInstalledFoldersAreNamed() throws IOException {
    write(
        "class.zip",
        zip(
            "./ada//hw.py",
            "",
            "bo.zip",
            zip("venv/a.py", ""),
            "cy.zip",
            zip("venv", ""),
            "di.zip",
            zip("\0.py", "")));
    assertThat(rows("class.zip"))
        .zipSatisfy(
            List.of(
                "ada: ada/hw.py", "installed: venv/", "found venv, but", "leads out of the zip"),
            (row, words) -> assertThat(row).contains(words));
  }

  @Test
  void aZipsEntryForAFolderIsNotAFileInThatFolder() throws IOException {
    write("class.zip", zip("ada/", "", "bo/", "", "bo/hw.py", ""));
    assertThat(rows("class.zip"))
        .containsExactly("ada: ada, there is no file to judge", "bo: bo/hw.py");
  }

  @Test
  void namedSourcesKeepTheirFolders() throws IOException {
    touch("one/ada_1_2_a.py", "one/bo_3_4_a.py", "two/cy_5_6_a.py", "two/di_7_8_a.py");
    assertThat(read("one/ada_1_2_a.py", "one/bo_3_4_a.py", "two/cy_5_6_a.py", "two/di_7_8_a.py"))
        .map(each -> each.student().folder() + each.student().name())
        .containsExactly("one/ada", "one/bo", "two/cy", "two/di");
    assertThat(
            reader().ofSources(List.of(folder + "/one/ada_1_2_a.py", folder + "/two/cy_5_6_a.py")))
        .map(each -> each.student().id())
        .containsExactly("one/ada_1_2_a.py", "two/cy_5_6_a.py");
  }

  @Test
  void aZipMayReachItsLimitOfFiles() throws IOException {
    String[] most =
        IntStream.range(0, 40_000).mapToObj(i -> i % 2 == 0 ? i + "/" : "").toArray(String[]::new);
    most[0] = "hw.py";
    write("c/ada.zip", zip(most));
    assertThat(rows("c")).containsExactly("ada: ada.zip/hw.py");
  }

  /** The sizes are only stated, so a zip within the limit is then unpacked with its real size. */
  @ParameterizedTest
  @CsvSource({"0, false", "1, true"})
  void theLimitOnSizeIsForAllFilesTogether(int bytesOver, boolean isRefused) throws IOException {
    ByteBuffer zip =
        ByteBuffer.wrap(zip("a.py", "1", "b.py", "2").getBytes(ISO_8859_1))
            .order(ByteOrder.LITTLE_ENDIAN);
    String text = new String(zip.array(), ISO_8859_1);
    zip.putInt(text.indexOf("PK\1\2") + 24, 128 << 20);
    zip.putInt(text.lastIndexOf("PK\1\2") + 24, (128 << 20) + bytesOver);
    write("c/ada.zip", new String(zip.array(), ISO_8859_1));
    assertThat(rows("c").get(0).contains("256 MB")).isEqualTo(isRefused);
  }
}
