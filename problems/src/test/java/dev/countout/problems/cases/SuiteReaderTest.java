package dev.countout.problems.cases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.countout.problems.Catalogue;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileOpener;
import dev.countout.queries.io.FileUses;
import dev.countout.queries.io.Monitor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SuiteReaderTest {
  @TempDir Path folder;
  private final List<String> notes = new ArrayList<>();

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private List<TestCase> read(String name) {
    Monitor monitor =
        new Monitor() {
          @Override
          public void note(String message) {
            notes.add(message);
          }
        };
    return SuiteReader.read(
        Catalogue.find("boj-2164"),
        folder + "/" + name,
        500_000,
        new FileOpener(UTF_8, monitor, new FileUses()));
  }

  @Test
  void aWrongAnswerOrAnIllegalInputGetsAWarningButIsRun() throws IOException {
    write("data/secret/1.in", "6\n");
    write("data/secret/1.ans", "5\n");
    write("data/secret/2.in", "900 \n");
    assertThat(read("data"))
        .map(test -> test.file().orElseThrow())
        .containsExactly(folder.resolve("data/secret/1.in"), folder.resolve("data/secret/2.in"));
    assertThat(String.join("\n", notes))
        .contains("1.ans is not the right answer", "2.in, line 1, column 4: found a space");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void unusableFilesAreSkipped() throws IOException {
    write("data/empty.in", "");
    write("data/words.in", "six\n");
    // If this folder were read, its first file would be run and its second would get a warning.
    write("data/invalid_input/1.in", "7\n");
    write("data/invalid_input/2.in", "seven\n");
    Files.createSymbolicLink(folder.resolve("data/lost.in"), folder.resolve("nowhere"));
    Files.createSymbolicLink(folder.resolve("data/loop"), folder.resolve("data"));
    assertThatThrownBy(() -> read("data"))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("contains no usable input");

    write("data/too-large.in", "600000\n");
    assertThat(read("data")).hasSize(1);
    assertThat(String.join("\n", notes))
        .contains(
            "empty.in", "words.in", "lost.in", "loop, a symbolic link that loops", "too-large.in")
        .doesNotContain("invalid_input");
  }

  @Test
  void aZipGivesAnErrorThatSaysToUnpackIt() throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("a.zip")))) {
      zip.putNextEntry(new ZipEntry("1.in"));
    }
    assertThatThrownBy(() -> read("a.zip"))
        .hasMessageContaining("unpack it")
        .hasMessageNotContaining("--encoding");
  }
}
