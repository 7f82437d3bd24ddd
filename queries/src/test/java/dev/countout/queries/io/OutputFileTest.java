package dev.countout.queries.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class OutputFileTest {
  @TempDir Path folder;
  private Path old;

  @BeforeEach
  void writeOldFile() throws IOException {
    old = Files.writeString(folder.resolve("old"), "old");
    Files.createSymbolicLink(folder.resolve("link"), old);
    Files.createLink(folder.resolve("hard"), old);
  }

  @Test
  void aFileThatIsNotCommittedLeavesNothing() {
    try (OutputFile file = OutputFile.create(old.toString())) {
      file.sink().text("new").flush();
    }
    assertThat(old).hasContent("old");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("old", "link", "hard");
  }

  @Test
  void aLinkIsFollowedAndThePermissionsAreKept() throws IOException {
    Files.setPosixFilePermissions(old, PosixFilePermissions.fromString("rw-r-----"));
    OutputFile.write(folder + "/link", out -> out.text("new"));
    assertThat(old).hasContent("new");
    assertThat(folder.resolve("link")).isSymbolicLink();
    assertThat(Files.getPosixFilePermissions(old))
        .isEqualTo(PosixFilePermissions.fromString("rw-r-----"));
  }

  @ParameterizedTest
  @CsvSource({"new/, folder name", "missing/new, No such file"})
  void aBadPathIsNamed(String name, String message) {
    assertThatThrownBy(() -> OutputFile.create(folder + "/" + name))
        .isInstanceOf(SystemFailure.class)
        .hasMessageContainingAll(name, message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"old", "./old", "link", "hard"})
  void noOutputReplacesAnInput(String name) {
    FileUses uses = new FileUses();
    uses.willWrite("--output", folder + "/" + name);
    assertThatThrownBy(() -> uses.willRead(old.toFile())).hasMessageContaining("are the same file");
  }
}
