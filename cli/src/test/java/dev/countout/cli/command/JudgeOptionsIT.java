package dev.countout.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Outcome;
import dev.countout.cli.shell.Command;
import dev.countout.judge.Samples;
import dev.countout.judge.Tools;
import dev.countout.judge.run.Platform;
import dev.countout.queries.text.Arguments;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests that each option of {@code judge} reaches the judge. In a command line, @ is the test's
 * folder.
 */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class JudgeOptionsIT {
  @TempDir Path folder;

  @BeforeEach
  void writeSources() {
    Tools.require("gcc");
    Samples.write(
        folder,
        "right.c",
        Samples.C,
        "wrong.c",
        Samples.cWith("if (n == 7) s = -1;"),
        "broken.c",
        "?");
  }

  private Outcome judge(String line, String... more) {
    Stream<String> words =
        Outcome.words("judge --seed=1 " + Tools.sandboxOption() + " " + line).stream()
            .map(word -> word.replace("@", folder.toString()));
    return Outcome.run(Stream.concat(words, Stream.of(more)).toArray(String[]::new));
  }

  private Outcome survivor(String line) {
    return judge("boj-11025 --cases 3 --max-size 50 --no-sanitize " + line);
  }

  @Test
  void severalSourcesGiveATableAndJson() {
    Outcome result = survivor("--json @/results.json @/right.c @/wrong.c @/broken.c");
    assertThat(result.exit()).isOne();
    assertThat(result.out())
        .containsPattern("001-sample +7 +AC +\\S+ +WA +\\S+ +-\n")
        .contains("right.c: AC", "broken.c: CE");
    assertThat(folder.resolve("results.json")).content().contains("wrong.c\",\"verdict\":\"WA\"");
  }

  @Test
  void keepGoingRunsEveryCaseOfOneSource() {
    Outcome result = survivor("--keep-going --save @/saved @/wrong.c");
    assertThat(result.exit()).isOne();
    assertThat(result.out())
        .containsPattern("001-sample +7 +WA .*\n002-.* AC .*\n003-.* AC ")
        .contains("passed 2 of 3 cases, and first failed on 001-sample")
        .doesNotContain("Shrunk");
    assertThat(folder.resolve("saved/wrong.c/report.txt")).content().startsWith("WA ");
  }

  @Test
  void fiveSourcesAreAClass() {
    IntStream.range(0, 5).forEach(i -> Samples.write(folder, i + ".c", Samples.C));
    assertThat(survivor("@/0.c @/1.c @/2.c @/3.c @/4.c").answer())
        .startsWith("Student ")
        .contains("5 of 5");
  }

  @Test
  void aProjectAsksWhichProgramAndNamesIt() {
    Samples.write(folder, "other.c", Samples.C);
    survivor("--project @")
        .assertFailed(2, "3 programs", "--main with other.c, right.c or wrong.c");
    assertThat(survivor("--project @ --main ./right.c --save @/saved").answer())
        .contains("judged is " + folder + "/right.c.");
    assertThat(folder.resolve("saved")).doesNotExist();
  }

  @Test
  void javasSourceLauncherIsBuiltOnce() {
    Samples.write(
        folder,
        "Main.java",
        "class Main { public static void main(String[] a) { System.out.println(4); } }",
        "Broken.java",
        "?");
    assertThat(judge("boj-11025 --cases 1 -- java @/Main.java").answer()).startsWith("AC ");
    // Run as a plain command, a source that does not compile would get RE instead.
    assertThat(survivor("-- java @/Broken.java").out()).startsWith("CE ");
  }

  @Test
  void oneNumberPerLineIsAcceptedUnlessStrict() {
    String column = "2\\n4\\n6\\n1\\n5\\n3\\n7\\n";
    Outcome lenient = judge("cses-2162 --cases 1 -- printf", column);
    assertThat(lenient.exit()).isZero();
    assertThat(lenient.err()).contains("--strict");
    assertThat(judge("cses-2162 --cases 1 --strict -- printf", column).out()).startsWith("PE ");
  }

  @Test
  void theLimitsCanBeSet() {
    Outcome slow =
        judge(
            "boj-11025 --cases 20 --max-size 9 --time-limit 0.02 --jobs 2 --csv @/marks.csv -- sleep 9");
    assertThat(slow.out()).startsWith("TLE ").contains("0.06 s of wall-clock time");
    assertThat(slow.err()).contains("10 cases did not run");
    Samples.write(
        folder,
        "big.c",
        "#include <unistd.h>\n"
            + Samples.cWith(
                "static volatile char a[1 << 25]; for (int i = 0; i < 1 << 25; i += 999) a[i] = 1; sleep(2);"));
    assertThat(survivor("--memory-limit 16 @/big.c").out())
        .startsWith("MLE ")
        .contains("over 16 MB");
  }

  @Test
  void theUsersOwnCasesAreShrunkSavedAndRunAgain() {
    Samples.write(
        folder, "data/1.in", "6 1\n", "data/2.in", "900 1\n", "byte.c", Samples.cWith("s %= 256;"));
    assertThat(judge("boj-11025 --no-sanitize --suite @/data --save @/found @/byte.c").out())
        .contains("case 2 of 2, " + folder.resolve("data/2.in"), "Shrunk from N = 900");
    assertThat(
            judge("boj-11025 --no-sanitize --suite @/found/counterexample.in @/right.c").answer())
        .startsWith("AC (accepted) on the only case");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          boj-11025 @/right.c @/a.problem         | a.problem" is not a source
          @/a.problem -- true                     | no folder of its own
          boj-11025 -- @/missing                  | cannot start
          boj-11025 --main a.c -- true            | cannot be used with a command
          boj-11025 --with @ -- true              | cannot be used with a command
          boj-11025 --driver a.go @/right.c       | expected a source in C, C++, Python, Java or JavaScript
          boj-11025 --driver @/broken.c @/right.c | has no main function
          boj-11025 --driver @/right.c --driver @/wrong.c @/right.c | given twice for C
          boj-11025 --with @/missing @/right.c    | cannot read
          boj-11025 --with @/.. @                 | holds the class
          boj-11025 --with @ --csv @/notes.txt @/right.c | are the same file
          boj-11025 --layout canvas @/right.c     | there is no class here
          boj-11025 --layout school @             | moodle, blackboard, brightspace, canvas or plain
          """)
  void badUsageIsExitTwo(String line, String message) {
    Samples.write(folder, "notes.txt", "");
    Samples.write(
        folder,
        "a.problem",
        "input: n\nlimits: 1 <= n <= 9\nanswer: josephus {n} 2\ninput-from: ring.in");
    judge(line).assertFailed(2, message);
  }

  @Test
  void withoutASandboxAClassIsRefusedAndOneSourceGetsANote() {
    Platform here = Platform.current();
    Command command =
        new JudgeCommand(
            () -> new Platform(Platform.Os.MAC, 8192, here.toolFolders(), /* sandboxed= */ false));
    Function<String, Outcome> judge =
        operand ->
            Outcome.run(
                shell ->
                    command.run(
                        Arguments.parse(
                            List.of("boj-11025", "--cases=1", "--no-sanitize", operand),
                            command.options()),
                        shell));
    judge.apply(folder.toString()).assertFailed(2, "no sandbox", "it needs Linux", "--no-sandbox");
    Outcome alone = judge.apply(folder + "/right.c");
    assertThat(alone.out()).startsWith("AC ");
    assertThat(alone.err()).startsWith("note: there is no sandbox");
  }
}
