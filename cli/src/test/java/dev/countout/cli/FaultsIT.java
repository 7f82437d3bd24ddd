package dev.countout.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests the packaged jar under system failures, such as a full disk, too little memory, a closed
 * pipe or a signal. The timeout only stops a test that hangs.
 */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
@Execution(ExecutionMode.CONCURRENT)
class FaultsIT {
  /**
   * A command that would run for many minutes. A test fails by timeout unless something stops it.
   */
  private static final String ENDLESS = "josephus 1e18 2 --head 1e17 --no-limit";

  @TempDir Path folder;

  private Outcome run(String script) throws IOException {
    return Jar.run(folder, script);
  }

  private List<String> files() {
    return List.of(folder.toFile().list());
  }

  @Test
  void aFullDiskOrABadPathExitsWithThree() throws IOException {
    run("LC_ALL=C countout josephus 7 3 > /dev/full").assertFailed(3, "No space left");
    run("LC_ALL=C countout josephus 7 3 --output /dev/full").assertFailed(3, "No space left");
    run("countout josephus 7 3 --html missing/page").assertFailed(3, "missing/page: No such file");
    run("LC_ALL=C countout josephus 7 3 --output .").assertFailed(3, "Is a directory");
  }

  @Test
  void aWriteThatFailsHalfWayLeavesTheOldFile() throws IOException {
    run("echo old > out; ulimit -f 256; FLAGS=-XX:-UsePerfData countout josephus 1e6 2 --output out")
        .assertFailed(3, "cannot write out");
    assertThat(folder.resolve("out")).hasContent("old");
    assertThat(files()).containsExactly("out");
  }

  @Test
  void aClosedPipeEndsTheRunQuietly() throws IOException {
    assertThat(run("{ countout " + ENDLESS + "; echo $? >&2; } | head -c 5"))
        .isEqualTo(new Outcome(0, "<2, 4", "0\n"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "countout josephus 3e8 1000 --head 1e6",
        "countout josephus 3e6 2 --period",
        "countout josephus 2e6 2 --impl naive",
        "{ echo 5000000; yes 99 | head -n 5000000; } | countout",
        "{ echo 8000000; yes 99 | head -n 8000000; } | countout balloons --turns",
        "seq 2000000 | countout find-step",
        "seq 600000 | countout josephus 2 --names -",
        "yes survivor 7 3 | head -n 900000 | countout query"
      })
  void runningOutOfMemoryGivesTheLimitAndHowToRaiseIt(String script) throws IOException {
    Outcome outOfMemory = run("FLAGS=-Xmx16m; " + script);
    outOfMemory.assertFailed(3, "memory ran out");
    assertThat(outOfMemory.err()).containsPattern("limit of 1[56] MB.* java -Xmx6\\dm -jar");
  }

  @Test
  void aListThatCannotFitIsRefusedBeforeItFillsTheHeap() throws IOException {
    for (String command : List.of("balloons", "solve boj-2346")) {
      run("{ echo 1000000000; yes 1 | head -n 20000; } | FLAGS=-Xmx512m countout " + command)
          .assertFailed(3, "1000000000 entries needs at least 3814 MB", "-Xmx7628m");
    }
    run("echo 1000000000 1 2 | FLAGS=-Xmx512m countout balloons").assertFailed(2, "note 3");
  }

  @Test
  void endlessCasesMeetALimitBeforeTheyFillTheHeap() throws IOException {
    run("yes '1 1 Ada 1' | FLAGS=-Xmx512m countout solve poj-2886")
        .assertFailed(2, "over 200000 cases");
    run("yes \"99 1 $(yes A 1 | head -n 99)\" | FLAGS=-Xmx512m countout solve poj-2886")
        .assertFailed(2, "over 50 MB");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "countout in --output in",
        "countout --output in < in",
        "ln -s in link; countout link --output in",
        "ln in hard; countout in --output hard",
        "countout query in --output ./in",
        "countout josephus 2 --names in --html in",
        "countout josephus 3 2 --html in >> in",
        "ln -s new link; countout josephus 3 2 --html link --output new",
        "mv in p.problem; ln p.problem in; countout solve p.problem --output in",
        "ln in a.py; countout judge boj-1158 a.py --csv in",
        "countout judge boj-1158 --json in -- sh in",
        "countout judge boj-1158 --csv in --json in -- true",
        "countout judge boj-1158 --suite in --json in -- true",
        "mkdir s; echo 1 1 > s/1.in; ln in s/1.out; countout judge boj-1158 --suite s --csv in -- true",
        "mkdir s; ln in s/counterexample.in; countout judge boj-1158 --suite s --save s -- true"
      })
  void noOutputReplacesAnInputOrAnotherOutput(String script) throws IOException {
    run("echo 3 2 > in; " + script).assertFailed(2, "are the same file");
    assertThat(folder.resolve("in")).hasContent("3 2");
  }

  @Test
  void twoOutputsMayBeOneDevice() throws IOException {
    assertThat(run("countout josephus 3 2 --html /dev/null --output /dev/null < /dev/null"))
        .isEqualTo(new Outcome(0, "", ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ln -s ../mine/kept s/001-sample.out; countout generate boj-1158 --suite s --seed 1 --force",
        "ln -s ../mine/new s/001-sample.in; countout generate boj-1158 --suite s --seed 1",
        "ln -s ../mine/kept s/.countout-suite; countout generate boj-1158 --suite s --seed 1",
        "ln -s ../mine/kept s/counterexample.out; countout judge boj-1158 --save s -- true",
        "ln -s ../mine s/command; countout judge boj-1158 --save s --keep-going -- true"
      })
  void nothingIsWrittenThroughALinkInAnOutputFolder(String script) throws IOException {
    run("mkdir s mine; echo old > mine/kept; " + script).assertFailed(2, "is a symbolic link");
    assertThat(folder.resolve("mine").toFile().list()).containsExactly("kept");
    assertThat(folder.resolve("mine/kept")).hasContent("old");
  }

  @Test
  void largeGamesRunWithinTheirHeapTargets() throws IOException {
    assertThat(run("FLAGS=-Xmx256m countout josephus 1e9 1e8 | head -c 10").out())
        .isEqualTo("<100000000");
    String notes = "{ echo 10000000; yes 7777777 | head -n 10000000; }";
    assertThat(run(notes + " | FLAGS=-Xmx160m countout balloons --at 2").answer())
        .isEqualTo("7777778");
  }

  @ParameterizedTest
  @ValueSource(strings = {"INT", "TERM"})
  void aSignalKeepsTheOldFileAndDeletesTheTemporaryFile(String signal) throws Exception {
    interrupt(signal, "echo old > kept; ", ENDLESS + " --output kept");
    assertThat(files()).containsExactly("kept");
    // Opening a pipe that has no reader blocks the run while the page is still a temporary file.
    interrupt(signal, "mkfifo pipe; ", "josephus 7 3 --html kept --output pipe");
    assertThat(files()).containsExactlyInAnyOrder("kept", "pipe");
    assertThat(folder.resolve("kept")).hasContent("old");
  }

  private void interrupt(String signal, String before, String arguments) throws Exception {
    String java = "exec env --default-signal=INT \"$JAVA\" -jar \"$JAR\" ";
    Process process = Jar.start(folder, before + java + arguments);
    try {
      while (files().stream().noneMatch(name -> name.startsWith("."))) {
        assertThat(process.isAlive()).isTrue();
        Thread.sleep(10);
      }
      run("kill -" + signal + " " + process.pid());
      assertThat(process.waitFor()).isGreaterThan(128);
    } finally {
      process.destroyForcibly();
    }
  }

  @Test
  void outputHandlesLinksDevicesAndPermissions() throws IOException {
    run("echo 3 2 > in; chmod 640 in; ln -s in link; ln -s new dangling");
    assertThat(run("countout josephus 3 2 --output link && cat in").answer())
        .isEqualTo("<2, 1, 3>");
    assertThat(folder.resolve("link")).isSymbolicLink();
    assertThat(Files.getPosixFilePermissions(folder.resolve("in")))
        .isEqualTo(PosixFilePermissions.fromString("rw-r-----"));
    assertThat(run("countout josephus 1 1 --output dangling && cat new").answer()).isEqualTo("<1>");
    assertThat(run("countout josephus 1 1 --output /dev/null && test -c /dev/null"))
        .isEqualTo(new Outcome(0, "", ""));
    assertThat(
            run("echo a > log; countout josephus 1 1 --output /dev/stdout >> log; cat log")
                .answer())
        .isEqualTo("a\n<1>");
    assertThat(run("countout josephus 1 0 --output in; cat in").out()).isEqualTo("<2, 1, 3>\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"yes 1 | tr -d '\\n' | countout", "yes 7 | countout", "countout /dev/zero"})
  void endlessInputIsRejectedInASmallHeap(String script) throws IOException {
    Outcome outcome = run("FLAGS=-Xmx16m; " + script);
    assertThat(outcome.exit()).as(outcome.err()).isEqualTo(2);
    assertThat(outcome.err()).contains("error: ", "line ");
  }

  @Test
  void thePageIsSavedAfterAClosedPipeButNotAfterAWriteError() throws IOException {
    run("echo old > page; countout josephus 7 3 --html page --output /dev/full")
        .assertFailed(3, "/dev/full");
    run("countout josephus 7 3 --html page > /dev/full").assertFailed(3, "standard output");
    assertThat(folder.resolve("page")).hasContent("old");
    run("countout josephus 7 3 --html page | true");
    assertThat(folder.resolve("page")).content().contains("<html");
  }

  @Test
  void writingToDevStdoutSharesTheShellsFilePosition() throws IOException {
    assertThat(
            run("(echo a; countout josephus 3 2 --output /dev/stdout; echo b) > f; cat f").answer())
        .isEqualTo("a\n<2, 1, 3>\nb");
    assertThat(
            run("(echo a; countout josephus 3 2 --html /dev/stdout; echo b) > f; cat f").answer())
        .startsWith("a\n<!DOCTYPE")
        .endsWith("</html>\n<2, 1, 3>\nb");
  }

  @Test
  void anOutputNameEndingInASlashIsRejected() throws IOException {
    run("countout josephus 3 2 --output new/").assertFailed(3, "folder");
    assertThat(files()).isEmpty();
  }

  @Test
  void aReadOnlyFolderIsNamedAsTheCause() throws IOException {
    String asUser =
        "cp \"$JAR\" cli.jar; chmod 755 .; [ $(id -u) = 0 ] && as='setpriv --reuid=65534'; $as \"$JAVA\" -jar cli.jar ";
    Outcome outcome =
        run(
            "mkdir shut; echo old > shut/f; chmod 666 shut/f; chmod 555 shut; "
                + asUser
                + "josephus 3 2 --output shut/f; code=$?; chmod 755 shut; exit $code");
    outcome.assertFailed(3, "shut is not writable");
  }

  @Test
  void aFileReplacedByRootKeepsItsOwner() throws IOException {
    assumeTrue(System.getProperty("user.name").equals("root"));
    assertThat(
            run("echo old > f; chown 65534:65534 f; countout josephus 1 1 --output f; stat -c %u:%g f; cat f")
                .answer())
        .isEqualTo("65534:65534\n<1>");
  }

  @Test
  void anEndlessOrderIsRejected() throws IOException {
    run("seq 10000000000 | FLAGS=-Xmx256m countout find-step").assertFailed(2, "--no-limit");
  }

  @Test
  void longWorkShowsABarWhenAsked() throws IOException {
    Process process =
        Jar.start(folder, "exec \"$JAVA\" -jar \"$JAR\" --progress " + ENDLESS + " >/dev/null");
    try {
      assertThat(process.getErrorStream().readNBytes(10)).asString().isEqualTo("\rsolving [");
    } finally {
      process.destroyForcibly();
    }
  }
}
