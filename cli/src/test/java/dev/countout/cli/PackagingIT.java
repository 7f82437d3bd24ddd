package dev.countout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests the packaged jar: its contents, the classes that it loads, and its output in other locales.
 */
@DisabledOnOs(OS.WINDOWS)
@Execution(ExecutionMode.CONCURRENT)
class PackagingIT {
  @TempDir Path folder;

  @Test
  void isSmallAndKeepsItsNotices() throws IOException {
    assertThat(Files.size(Jar.FILE)).isLessThanOrEqualTo(3_000_000);
    try (ZipFile jar = new ZipFile(Jar.FILE.toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .contains("META-INF/THIRD-PARTY-NOTICES.txt")
          .anyMatch(name -> name.matches("META-INF/licenses/commons-csv.*/LICENSE.txt"))
          .noneMatch(name -> name.contains("jmh") || name.contains("collections4"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          7 3             | <3, 6, 2, 7, 5, 1, 4>
          5\\n3 2 1 -3 -1 | 1 4 5 3 2
          5\\n1 3 5 4 2   | 2 1
          """)
  void answersEachSampleWithoutLoadingSlowClasses(String input, String answer) throws IOException {
    String script =
        "printf '" + input + "\\n' | FLAGS=-Xlog:class+load:file=loaded countout --impl ";
    assertThat(Jar.run(folder, script + "fast").answer()).isEqualTo(answer);
    assertThat(Files.readString(folder.resolve("loaded")))
        .contains("fastutil.ints.IntArrayList")
        .doesNotContain(
            "regex.Pattern", "java.util.stream.ReferencePipeline", "java.util.stream.IntPipeline")
        .doesNotContainPattern("dev\\.countout\\S*\\$\\$Lambda");
    assertThat(Jar.run(folder, script + "naive").answer()).isEqualTo(answer);
  }

  @Test
  void theMinimisedJarHasAllThatItsLibrariesNeed() throws IOException {
    assertThat(Jar.run(folder, "countout shuffle 1000 9 4 | countout unshuffle").answer())
        .isEqualTo("9 4");
    Jar.run(folder, "countout josephus 7 3 --html a.html && countout shuffle 5 2 --html b.html")
        .answer();
    assertThat(folder.resolve("a.html")).content().contains("\"counted\":[1,2,3]");
    assertThat(
            Jar.run(
                    folder,
                    "printf 'No;Name\\n1;Ada' > a.csv; countout josephus 1 --names a.csv --when Adda")
                .err())
        .contains("did you mean \"Ada\"?");
    assertThat(Jar.run(folder, "countout completion > script && bash -n script").exit()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"-Duser.language=tr -Duser.country=TR", "-Duser.language=ar -Duser.country=EG", "''"})
  void noLocaleChangesTheOutput(String flags) throws IOException {
    Files.writeString(folder.resolve("names"), "İpek\n민준\nIris\n");
    String commands =
        "countout josephus 2 --names names --explain --format LINES; echo SURVIVOR 1e4 2 | countout query;"
            + " countout josephus 1000 0";
    Outcome foreign = Jar.run(folder, "export LC_ALL=C FLAGS='" + flags + "'; " + commands);
    assertThat(foreign.out()).contains("1  2 clockwise  민준").endsWith("민준\nİpek\nIris\n3617\n");
    assertThat(foreign.err()).contains("3 names, from \"İpek\"", "from 1 to 9223372036854775807");
  }

  @Test
  void aNumberThatIsAlsoAFileGetsANote() throws IOException {
    Files.writeString(folder.resolve("01"), "7 3");
    assertThat(Jar.run(folder, "countout josephus 01").err()).contains("./01");
    assertThat(Jar.run(folder, "countout ./01").answer()).startsWith("<3, 6");
  }
}
