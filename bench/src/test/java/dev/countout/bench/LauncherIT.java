package dev.countout.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Outcome;
import dev.countout.judge.run.Program;
import dev.countout.judge.run.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tests {@code bin/countout}, unpacked from the release zip into a folder with a space in its name.
 */
@EnabledOnOs(OS.LINUX)
class LauncherIT {
  @TempDir static Path folder;

  private static String run(String script) {
    String setUp =
        "cd '"
            + folder
            + "'; unset JAVA_TOOL_OPTIONS; export JAVA_HOME='"
            + System.getProperty("java.home")
            + "' XDG_CACHE_HOME=$PWD/cache PATH=\"$PWD/on path:$PATH\"; exec 2>&1 </dev/null; ";
    return Program.runTool(List.of("bash", "-c", setUp + script), 300, Run::printed);
  }

  @BeforeAll
  static void unpack() {
    Path target = Path.of("target").toAbsolutePath();
    assertThat(
            run(
                "mkdir 'on path' 'my tools'; cd 'my tools'; \"$JAVA_HOME/bin/jar\" xf '"
                    + target
                    + "'/countout-*.zip; mv * home; chmod +x home/bin/countout; ln -s '../my tools/home/bin/countout' '../on path/'"))
        .isEmpty();
  }

  @Test
  void solvesAndJudgesThroughALink() {
    assertThat(run("echo 7 2 | countout solve cses-2163")).isEqualTo("3 6 2 7 5 1 4\n");
    assertThat(
            run(
                "countout --no-progress judge --no-sandbox boj-1158 'my tools/home/examples/wrong/Circle.java'"))
        .startsWith("RE ")
        .endsWith("\n  countout josephus 2 2 --explain\n");
    assertThat(run("PATH=/usr/bin:/bin 'my tools/home/bin/countout' judge boj-2164 -- echo 1"))
        .contains("\n  'my tools/home/bin/countout' josephus 2 2 ");
  }

  @Test
  void honoursTheJavaVariables() {
    assertThat(run("JAVA_OPTS='-Xmx16m -Xss1m' countout josephus 1e7 2 --period"))
        .contains("JAVA_OPTS=-Xmx");
    assertThat(run("JAVA_HOME=/nowhere countout problems")).contains("no /nowhere/bin/java");
  }

  @Test
  void helpGroupsTheCommandsByWhatTheUserWants() {
    assertThat(run("countout --help"))
        .containsSubsequence(
            "Get an answer:",
            "  solve ",
            "  table ",
            "Test my program:",
            "  judge ",
            "Set a problem:",
            "  generate ",
            "Check Countout:",
            "  compare ");
    assertThat(run("for c in solve judge generate time; do countout $c --help; done"))
        .contains("countout solve PROBLEM", "countout judge PROBLEM", "countout generate ")
        .doesNotContain("java -jar", "countout-bench");
    assertThat(Outcome.run("generate", "--help").out()).contains("java -jar cli.jar generate");
    assertThat(Outcome.run("josephus", "3", "2").out()).isEqualTo("<2, 1, 3>\n");
  }

  @Test
  void helpIsACommandUnlessAFileHasThatName() {
    assertThat(run("countout help judge")).contains("countout judge PROBLEM");
    assertThat(run("mkdir own; cd own; echo 3 2 > help; countout help")).isEqualTo("<2, 1, 3>\n");
    assertThat(run("countout --impl fast crosscheck")).contains("crosscheck has no option --impl");
  }

  @Test
  void completesCommandsAndChoices() {
    String script =
        """
        eval "$(countout completion)"
        tab() { COMPREPLY=(); COMP_WORDS=(countout "$@"); COMP_CWORD=$#; _complete_countout; echo "${COMPREPLY[*]}"; }
        tab ju; tab so; tab --impl ''; tab josephus --impl ''; tab judge cses-2163 --str
        """;
    assertThat(run(script).lines())
        .containsExactly("judge", "solve", "fast naive", "fast naive", "--strict");
  }

  @Test
  void withoutTheLauncherANameThatTheLocaleCannotEncodeGivesAnErrorWithAdvice() {
    String jar =
        "\"$JAVA_HOME/bin/java\" -jar '" + Path.of("target/bench.jar").toAbsolutePath() + "' ";
    String inFolder =
        "d=$(printf 'd\\303\\251'); mkdir -p locale/$d; cd locale/$d; export LC_ALL=C; ";
    for (String command :
        List.of(
            "generate josephus --cases 1 --suite t",
            "josephus 3 2 --output o",
            "josephus $d.txt",
            "josephus 2 --names - --when $d")) {
      assertThat(run(inFolder + jar + command + "; ls .. | wc -l"))
          .as(command)
          .contains("LC_ALL=C.UTF-8")
          .endsWith("\n1\n");
    }
    assertThat(run(inFolder + "echo 3 2 > in; " + jar + "./in; cd ../..; rm -r locale"))
        .isEqualTo("<2, 1, 3>\n");
  }

  @Test
  void everyLicenceIsUnderItsLibrarysNameAndTheNoticesGiveEachVersion() throws IOException {
    try (ZipFile jar = new ZipFile("target/bench.jar")) {
      List<String> licences =
          jar.stream()
              .map(ZipEntry::getName)
              .filter(name -> name.matches("(.*/)?(LICENSE|NOTICE|THIRD-PARTY)(\\.txt)?"))
              .toList();
      assertThat(licences)
          .allMatch(name -> name.startsWith("META-INF/licenses/"))
          .anyMatch(name -> name.contains("jmh-core"));
      String notices =
          new String(
              jar.getInputStream(jar.getEntry("META-INF/THIRD-PARTY-NOTICES.txt")).readAllBytes(),
              UTF_8);
      assertThat(licences)
          .allMatch(
              name ->
                  notices.contains(
                      name.replaceFirst("META-INF/licenses/(.*)-([\\d.]+)-jar/.*", "$1 $2")));
    }
  }

  @Test
  void anAccentedFileNameWorksInTheCLocaleAndInOneThatIsNotInstalled() {
    assertThat(
            run(
                """
                name=$(printf 'Jos\\303\\251.in'); echo 7 3 > "$name"
                LC_ALL=C countout "$name"
                (unset LC_ALL LC_CTYPE LANG; countout "$name")
                (unset LC_ALL LC_CTYPE; LANG=xx_XX.UTF-8 countout judge josephus --suite "$name" -- echo '<3, 6, 2, 7, 5, 1, 4>' | head -n 1)
                """))
        .isEqualTo("<3, 6, 2, 7, 5, 1, 4>\n".repeat(2) + "AC (accepted) on the only case\n");
  }
}
