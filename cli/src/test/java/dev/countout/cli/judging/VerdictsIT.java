package dev.countout.cli.judging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tests situations in which the judge could give a false verdict. Shell scripts are the programs.
 */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class VerdictsIT {
  /** A right program for BOJ 2164, the last card. */
  private static final String LAST_CARD =
      "p=1; while [ $((2 * p)) -lt $n ]; do p=$((2 * p)); done; echo $((n > 1 ? 2 * (n - p) : 1))";

  @TempDir Path folder;

  private Outcome judge(String options, String script) {
    Stream<String> line =
        Stream.of(
            ("judge " + options.replace("@", folder.toString()) + " --seed 1 -- sh -c")
                .split(" ", -1));
    return Outcome.run(
        Stream.concat(line, Stream.of("cd '" + folder + "'; " + script)).toArray(String[]::new));
  }

  @Test
  void oneNumberPerLineIsAcceptedUnlessStrict() {
    String column = "printf '2\\n4\\n6\\n1\\n5\\n3\\n7\\n'";
    Outcome lenient = judge("cses-2162 --cases 1", column);
    assertThat(lenient.exit()).isZero();
    assertThat(lenient.err()).contains("--strict");
    assertThat(judge("cses-2162 --cases 1 --strict", column).out()).startsWith("PE ");
  }

  @Test
  void aTimeoutThatDoesNotRepeatIsNotedAndHidesNoOther() {
    String script =
        "read n; [ -e once ] || { touch once; sleep 9; }; [ $n -gt 1000 ] && sleep 9; " + LAST_CARD;
    Outcome result = judge("boj-2164 --time-limit 0.25 --max-size 1001", script);
    assertThat(result.err()).contains("timed out once at N = 6");
    assertThat(result.out())
        .startsWith("TLE ")
        .contains("Time by size:", "N = 1001  over 0.25 s", "sleeping or waiting")
        .doesNotContain("Expected", "--explain");
  }

  @Test
  void aOneOffTimeoutDoesNotReplaceAConfirmedTimeout() {
    String script =
        "read n; [ $n -gt 4096 ] && touch slow && sleep 9; [ -e slow -a ! -e once ] && touch once && sleep 9; "
            + LAST_CARD;
    assertThat(judge("boj-2164 --time-limit 0.25 --max-size 4097 --cases 2", script).out())
        .contains("Input:\n  4097\n");
    assertThat(folder.resolve("once")).exists();
  }

  @Test
  void theReportNamesTheCaseAndTheLine() {
    String script = "while read n && [ $n != 0 ]; do [ -n \"$p\" ] && n=1; " + LAST_CARD + "; done";
    assertThat(judge("uva-10940", script).out())
        .contains(
            "Input:\n  1\n  2\n  0\n",
            "First difference in case 2, at turn 2: expected 2, got 1.",
            "josephus 2 2 --first-out 1 --survivor --explain");
  }

  @Test
  void theUsersOwnCasesAreRunAsTheyAreAndShrunk() throws IOException {
    Path secret = Files.createDirectories(folder.resolve("data/secret"));
    Files.writeString(secret.resolve("1.in"), "6\n");
    Files.writeString(secret.resolve("1.ans"), "5\n");
    Files.writeString(secret.resolve("2.in"), "900 \n");
    Outcome result =
        judge(
            "boj-2164 --suite @/data --save @/found",
            "read n; n=$((n % 256 + n / 256)); " + LAST_CARD);
    assertThat(result.err())
        .contains("1.ans is not the right answer", "2.in, line 1, column 4: found a space");
    assertThat(result.out())
        .contains("case 2 of 2, " + secret.resolve("2.in"), "Shrunk from N = 900");
    assertThat(judge("boj-2164 --suite @/found/counterexample.in", "read n; " + LAST_CARD).out())
        .startsWith("AC (accepted) on the only case");
  }

  @Test
  void aLoneCarriageReturnIsAPresentationError() throws IOException {
    Files.writeString(folder.resolve("1.in"), "1 1\n");
    assertThat(judge("boj-1158 --suite @/1.in", "printf '<1\\r>\\n'").out())
        .startsWith("PE ")
        .contains("<1\\r>");
  }

  @Test
  void aProblemWithNamesIsExplainedWithThem() {
    assertThat(judge("poj-2886 --cases 1", "echo Nobody 1").out())
        .contains("Leaves", "solve poj-2886 --explain")
        .doesNotContain("Pops", "balloons");
  }

  @Test
  void unusableFilesInASuiteAreSkipped() throws IOException {
    Sources files = new Sources(folder);
    files.write("data/empty.in", "");
    files.write("data/words.in", "six\n");
    // If this folder were read, its first file would be run and its second would get a warning.
    files.write("data/invalid_input/1.in", "7\n");
    files.write("data/invalid_input/2.in", "seven\n");
    Files.createSymbolicLink(folder.resolve("data/lost.in"), folder.resolve("nowhere"));
    Files.createSymbolicLink(folder.resolve("data/loop"), folder.resolve("data"));
    Outcome nothingLeft = judge("boj-2164 --suite @/data", "echo 4");
    assertThat(nothingLeft.exit()).isEqualTo(2);
    assertThat(nothingLeft.err()).contains("contains no usable input");

    files.write("data/too-large.in", "600000\n");
    Outcome result = judge("boj-2164 --suite @/data", "read n; " + LAST_CARD);
    assertThat(result.out()).startsWith("AC (accepted) on the only case");
    assertThat(result.err())
        .contains(
            "empty.in", "words.in", "lost.in", "loop, a symbolic link that loops", "too-large.in")
        .doesNotContain("invalid_input");
  }

  @Test
  void aZipFileAsASuiteGivesAnErrorThatSaysToUnpackIt() throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("a.zip")))) {
      zip.putNextEntry(new ZipEntry("1.in"));
    }
    assertThat(judge("boj-2164 --suite @/a.zip", "").err())
        .contains("unpack it")
        .doesNotContain("--encoding");
  }

  private Process packaged(String flag, String... arguments) throws IOException {
    List<String> line =
        new ArrayList<>(
            List.of(
                "setsid",
                "env",
                "--default-signal=INT",
                BuggyProgram.JAVA,
                flag,
                "-jar",
                "target/cli.jar",
                "judge"));
    line.addAll(List.of(arguments));
    return new ProcessBuilder(line).redirectErrorStream(true).start();
  }

  @Test
  void aLongOutputIsJudgedInASmallHeap() throws IOException {
    Process judge =
        packaged(
            "-Xmx32m",
            "josephus",
            "--max-size",
            "3000000",
            "--cases",
            "4",
            "--time-limit",
            "60",
            "--",
            BuggyProgram.JAVA,
            "-jar",
            "target/cli.jar");
    assertThat(judge.getInputStream()).asString(UTF_8).contains("AC (accepted) on all 4 cases");
  }

  @RepeatedTest(3)
  void ctrlCStopsTheJudgeAndTheProgramWithNoVerdict() throws Exception {
    Process judge =
        packaged(
            "-Xmx64m",
            "josephus",
            "--time-limit",
            "60",
            "--",
            "sh",
            "-c",
            "read n; touch '" + folder + "/running'; exec sleep 60");
    while (!Files.exists(folder.resolve("running"))) {
      assertThat(judge.isAlive()).isTrue();
      Thread.sleep(10);
    }
    new ProcessBuilder("bash", "-c", "kill -INT -- -" + judge.pid()).start().waitFor();
    assertThat(judge.getInputStream()).asString(UTF_8).doesNotContain("RE", "error");
    assertThat(judge.waitFor()).isEqualTo(130);
  }
}
