package dev.countout.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.countout.judge.Samples;
import dev.countout.judge.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests the judge as a process of its own: its environment, its limits and the signals that it
 * gets.
 */
@Timeout(120)
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class JudgeProcessIT {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void eachRunHasAnEmptyFolderAndAShortEnvironment(boolean withoutSandbox) throws IOException {
    Tools.require("python3");
    String code =
        """
        import os
        assert os.listdir() == [] and os.environ["HOME"] == os.environ["TMPDIR"] == os.getcwd()
        assert "JAVA_TOOL_OPTIONS" not in os.environ and "MY_TOKEN" not in os.environ
        open("output.txt", "w").write("log")
        """;

    Samples.write(folder, "output.txt", "mine", "a.py", code + Samples.PYTHON);
    String judge = "countout judge boj-11025 --cases=4 --max-size=9 a.py ";
    assertThat(
            Jar.run(
                    folder,
                    "export MY_TOKEN=1 JAVA_TOOL_OPTIONS=-Xss1m; "
                        + judge
                        + (withoutSandbox ? "--no-sandbox" : Tools.sandboxOption()))
                .out())
        .startsWith("AC ");
    assertThat(folder.resolve("output.txt")).hasContent("mine");
  }

  @Test
  void aSmallHardLimitOnTheStackIsUsedAndNamedAfterACrash() throws IOException {
    Tools.require("gcc");
    Samples.write(
        folder,
        "a.c",
        "int deep(int n) { volatile char frame[256] = {0}; return n ? deep(n - 1) + frame[0] : 0; }\n"
            + Samples.cWith("s += deep(200000);"));
    assertThat(Jar.run(folder, "ulimit -s 16384; countout judge boj-11025 --no-sanitize a.c").out())
        .contains("SIGSEGV", "allows only 16 MB of stack", "(ulimit -s 16384; ");
  }

  @Test
  void aLongOutputIsJudgedInASmallHeap() throws IOException {
    assertThat(
            Jar.run(
                    folder,
                    "FLAGS=-Xmx32m countout judge josephus --max-size 3000000 --cases 4 --time-limit 60 -- \"$JAVA\" -jar \"$JAR\"")
                .out())
        .contains("AC (accepted) on all 4 cases");
  }

  /** Starts the judge in a process group of its own, and waits until its program has a child. */
  private Process startJudge() throws IOException, InterruptedException {
    Process judge =
        Jar.start(
            folder,
            "exec setsid env --default-signal=INT \"$JAVA\" -jar \"$JAR\" judge josephus --time-limit 60 -- sh -c 'read n; sleep 60 & echo $! > new; mv new child; wait' 2>&1");
    while (!Files.exists(folder.resolve("child"))) {
      assertThat(judge.isAlive()).isTrue();
      Thread.sleep(10);
    }
    return judge;
  }

  /** A killed process that has not been reaped yet is still listed, but has no command. */
  @Test
  void aSignalToTheJudgeEndsTheWholeTree() throws Exception {
    Process judge = startJudge();
    judge.destroy();
    judge.waitFor();
    long child = Long.parseLong(Files.readString(folder.resolve("child")).strip());
    assertThat(ProcessHandle.of(child).flatMap(process -> process.info().command())).isEmpty();
  }

  @RepeatedTest(3)
  void ctrlCStopsTheJudgeAndTheProgramWithNoVerdict() throws Exception {
    Process judge = startJudge();
    new ProcessBuilder("bash", "-c", "kill -INT -- -" + judge.pid()).start().waitFor();
    assertThat(judge.getInputStream()).asString(UTF_8).doesNotContain("RE", "error");
    assertThat(judge.waitFor()).isEqualTo(130);
  }

  /** The program would spin for 100 s of processor time. The test's timeout ends the wait. */
  @Test
  void aProgramDoesNotOutliveAKilledJudgeForLong() throws Exception {
    Tools.require("gcc");
    Samples.write(
        folder,
        "a.c",
        "#include <time.h>\nint main(void) { while (clock() < 100 * CLOCKS_PER_SEC) {} }");
    Process judge =
        Jar.start(
            folder,
            "exec \"$JAVA\" -Djava.io.tmpdir=. -jar \"$JAR\" judge boj-11025 a.c --cases 1 --time-limit 0.9 --no-sanitize "
                + Tools.sandboxOption());
    Optional<ProcessHandle> program = Optional.empty();
    while (program.isEmpty()) {
      assertThat(judge.isAlive()).isTrue();
      program =
          judge
              .descendants()
              .filter(each -> each.info().command().orElse("").endsWith("a.out"))
              .findAny();
    }
    judge.destroyForcibly().waitFor();
    assertThat(Files.readString(Path.of("/proc/" + program.get().pid() + "/limits")))
        .containsPattern("Max cpu time +2 +2 ");
    while (program.get().info().command().isPresent()) {
      Thread.sleep(50);
    }
  }

  @Test
  void aUserWithNoHomeFolderLeavesNothingInTheCurrentOne() throws IOException {
    Tools.require("python3");
    Samples.write(folder, "ada.py", Samples.PYTHON);
    assertThat(
            Jar.run(
                    folder,
                    "unset XDG_CACHE_HOME; FLAGS=-Duser.home=nowhere countout judge boj-11025 . --cases 1 "
                        + Tools.sandboxOption())
                .out())
        .contains("1 of 1 student");
    assertThat(folder.toFile().list()).containsExactly("ada.py");
  }

  /** The folders are mounted in a namespace of the test's own, so nothing else sees them. */
  @ParameterizedTest
  @CsvSource({
    "-Djava.io.tmpdir=shut, '', 2",
    "-Djava.io.tmpdir=shut, --no-sandbox, 2",
    "-Djava.io.tmpdir=shut -Duser.home=$PWD/shut, '', 2",
    "-Duser.home=$PWD/shut, '', 0"
  })
  void aNoexecTemporaryFolderIsNamedAndANoexecCacheDoesNoHarm(String flags, String option, int exit)
      throws IOException {
    Tools.require("gcc");
    Samples.write(folder, "a.c", Samples.C, "shut/.keep", "");
    String mounted = "unshare -rm sh -c 'mount -t tmpfs -o noexec none shut && exec \"$@\"' sh ";
    assumeTrue(Tools.hasSandbox() && Jar.run(folder, mounted + "true").exit() == 0, "cannot mount");
    Outcome result =
        Jar.run(
            folder,
            "unset XDG_CACHE_HOME; "
                + mounted
                + "\"$JAVA\" "
                + flags
                + " -jar \"$JAR\" judge boj-11025 a.c --cases 1 --no-sanitize "
                + option);
    if (exit == 0) {
      assertThat(result.answer()).startsWith("AC ");
      assertThat(result.err()).isEmpty();
    } else {
      result.assertFailed(exit, "temporary folder shut", "noexec", "-Djava.io.tmpdir=");
    }
  }
}
