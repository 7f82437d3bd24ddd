package dev.countout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.judge.run.Program;
import dev.countout.judge.run.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Tests many files, long files and endless pipes, each with a small Java heap. */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class LargeInputsIT {
  @TempDir Path folder;

  /**
   * Runs a script in which {@code countout HEAP ARGUMENT...} runs cli.jar and prints its exit code.
   */
  private String run(String script) {
    String setUp =
        """
        cd '%s'; unset JAVA_TOOL_OPTIONS; exec 2>&1 </dev/null
        countout() { '%s/bin/java' "-Xmx$1" -jar '%s' "${@:2}"; echo "exit $?"; }
        """
            .formatted(
                folder,
                System.getProperty("java.home"),
                Path.of("target/cli.jar").toAbsolutePath());
    return Program.runTool(List.of("bash", "-c", setUp + script), 300, Run::printed);
  }

  @Test
  void twentyThousandFilesAreValidatedAndReadAsASuite() throws IOException {
    Path tests = Files.createDirectory(folder.resolve("tests"));
    for (int i = 0; i < 20_000; i++) {
      Files.writeString(tests.resolve(i + ".in"), "6\n");
    }
    assertThat(run("countout 128m validate boj-2164 tests"))
        .startsWith("20000 legal")
        .endsWith("exit 0\n");
    // The program is wrong, so the judge stops after it has read every file and run a few.
    assertThat(run("countout 128m judge boj-2164 --suite tests -- echo 0"))
        .contains("WA ")
        .endsWith("exit 1\n");
  }

  @Test
  void anEndlessPipeIsRejectedButALongerFileIsAccepted() {
    assertThat(run("yes 7 | countout 32m validate uva-10935"))
        .contains("may never end")
        .endsWith("exit 2\n");
    assertThat(
            run("yes 7 | head -10000009 > in; echo 0 >> in; countout 32m validate uva-10935 in; countout 32m validate uva-10935 < in")
                .lines())
        .filteredOn(line -> line.startsWith("exit"))
        .containsExactly("exit 0", "exit 0");
  }

  @Test
  void anEndlessTableOfEmptyRowsIsRejected() {
    assertThat(run("{ echo Name; yes ''; } | countout 64m josephus 2 --names - --column Name"))
        .contains("may never end")
        .endsWith("exit 2\n");
  }

  @Test
  void onlyTheNamesOfALargeTableAreKept() {
    String table =
        "{ echo No,Name,A,B,C,D; seq -f '1,P%.0f,alpha,beta,gamma,delta' 2000000; } > big.csv; ";
    assertThat(run(table + "countout 384m josephus 1 --names big.csv --survivor"))
        .endsWith("\nP2000000\nexit 0\n");
  }
}
