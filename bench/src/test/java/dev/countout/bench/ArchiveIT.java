package dev.countout.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.judge.run.Program;
import dev.countout.judge.run.Run;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that the launcher's class-data archive never changes what a command prints. */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class ArchiveIT {
  private static final String ANSWER = "<3, 6, 2, 7, 5, 1, 4>\n";

  /**
   * Installs a copy of Countout with its own home folder. {@code answer} solves a problem, and
   * {@code archived} prints how many times the main class of cli.jar came from an archive.
   *
   * <p>The training run takes seconds, so a script in place of {@code java} lists only the main
   * class. A test that needs the real training run sets {@code JAVA_HOME} to {@code $real_jdk}.
   */
  private static final String SET_UP =
      """
      exec 2>&1 </dev/null
      unset JAVA_TOOL_OPTIONS XDG_CACHE_HOME
      mkdir -p app/bin app/lib 'my home'
      cp "$root/bin/countout" app/bin
      cp "$root/cli/target/cli.jar" "$root/bench/target/bench.jar" app/lib
      export HOME="$PWD/my home" PATH="$PWD/app/bin:$PATH"
      cache=$HOME/.cache/countout
      real_jdk=$JAVA_HOME JAVA_HOME=$PWD/quick
      mkdir -p quick/bin
      cat > quick/bin/java <<END
      #!/bin/sh
      case \\$1 in -XX:DumpLoadedClassList=*) echo dev/countout/cli/Main > "\\${1#*=}"; exit ;; esac
      exec '$real_jdk/bin/java' "\\$@"
      END
      chmod +x quick/bin/java
      answer() { echo 7 3 | countout solve boj-1158 || echo "exit $?"; }
      archived() { JAVA_OPTS=-Xlog:class+load answer | grep -c 'cli.Main source: shared'; }
      archives() { ls "$cache" | wc -l; }
      archive() { echo "$cache"/*/classes.jsa; }
      """;

  @TempDir Path folder;

  private String run(String script) {
    String start =
        "cd '%s'; root='%s'; export JAVA_HOME='%s'\n"
            .formatted(folder, Path.of("..").toAbsolutePath(), System.getProperty("java.home"));
    return Program.runTool(List.of("bash", "-c", start + SET_UP + script), 300, Run::printed);
  }

  @Test
  void isMadeOnceInAPrivateFolderAndUsedFromAnyWorkingFolder() {
    assertThat(
            run(
                """
                echo 7 3 | app/bin/countout
                before=$(ls -i "$(archive)")
                cd /; archived; archives; stat -c %a "$cache"
                [ "$before" = "$(ls -i "$(archive)")" ] && echo kept
                """))
        .isEqualTo(ANSWER + "1\n1\n700\nkept\n");
  }

  @Test
  void theJudgeUsesTheArchiveAndNeedsNoClassOfBenchJar() {
    assertThat(
            run(
                """
                export JAVA_HOME=$real_jdk XDG_CACHE_HOME=$PWD/other JAVA_OPTS=-Xlog:class+load
                countout judge boj-2164 -- echo 1 > log
                grep -c 'judge.Judge source: shared' log
                grep -c 'source: .*bench.jar' log
                countout crosscheck --cases 1 | grep -c 'BenchCommands source: .*bench.jar'
                """))
        .isEqualTo("1\n0\n1\n");
  }

  @Test
  void twoFirstRunsAtOnce() {
    assertThat(run("answer & answer; wait; archived; archives"))
        .isEqualTo(ANSWER + ANSWER + "1\n1\n");
  }

  @Test
  void aHomeThatIsMissingOrCannotBeWritten() {
    assertThat(
            run(
                """
                HOME=$PWD/missing answer; test -e missing && echo made
                HOME=/proc answer
                (unset HOME; answer)
                mkdir a:b; HOME=$PWD/a:b answer
                """))
        .isEqualTo(ANSWER.repeat(4));
  }

  /** A file size limit simulates a disk that is full, or that fills up during the write. */
  @ParameterizedTest
  @ValueSource(ints = {0, 100})
  void aFullDisk(int kilobytes) {
    String limited = "(trap '' XFSZ; ulimit -f " + kilobytes + "; answer) 2>&1 | cat\n";
    assertThat(run(limited + limited + "answer; ls \"$cache\"/* | grep -c '^[0-9]'"))
        .isEqualTo(ANSWER.repeat(3) + "0\n");
  }

  @Test
  void aDamagedArchiveIsReplaced() {
    assertThat(
            run(
                """
                answer
                damage() {
                  chmod u+w "$(archive)"
                  dd if=/dev/urandom of="$(archive)" bs=4096 seek=100 count=2000 conv=notrunc status=none
                }
                damage; answer; archived
                chmod u+w "$(archive)"; truncate -s 300000 "$(archive)"; answer; archived
                """))
        .isEqualTo(ANSWER + ANSWER + "1\n" + ANSWER + "1\n");
  }

  @Test
  void anArchiveThatIsDamagedWithNoChangeOfItsTimeIsIgnored() {
    assertThat(
            run(
                """
                answer
                cp -p "$(archive)" intact; chmod u+w "$(archive)"
                dd if=/dev/urandom of="$(archive)" bs=4096 seek=100 count=2000 conv=notrunc status=none
                touch -r intact "$(archive)"
                answer
                """))
        .isEqualTo(ANSWER + ANSWER);
  }

  @Test
  void aRebuiltJarReplacesItsArchive() {
    assertThat(
            run(
                """
                answer
                echo new > marker; "$real_jdk/bin/jar" uf app/lib/cli.jar marker
                answer; archived; archives
                """))
        .isEqualTo(ANSWER + ANSWER + "1\n1\n");
  }

  /**
   * A script simulates a second JDK, which cannot write archives. The script logs each of its runs.
   */
  @Test
  void eachJdkHasItsOwnArchiveAndAFailedArchiveIsNotRetried() {
    assertThat(
            run(
                """
                mkdir -p jdk/bin
                cat > jdk/bin/java <<END
                #!/bin/sh
                echo run >> '$PWD/runs'
                case "\\$*" in *Archive*) echo 'Unrecognized option'; exit 1 ;; esac
                exec '$JAVA_HOME/bin/java' "\\$@"
                END
                chmod +x jdk/bin/java
                answer
                JAVA_HOME=$PWD/jdk answer
                rm runs
                JAVA_HOME=$PWD/jdk answer
                wc -l < runs; archives; archived
                """))
        .isEqualTo(ANSWER.repeat(3) + "1\n2\n1\n");
  }

  @Test
  void oldArchivesDoNotPileUp() {
    assertThat(
            run(
                """
                mkdir -p "$cache"
                for i in $(seq 20); do mkdir "$cache/cli-$i"; touch -d "$i days ago" "$cache/cli-$i"; done
                answer; archives; archived
                """))
        .isEqualTo(ANSWER + "6\n1\n");
  }

  @Test
  void theUsersJavaOptionsWin() {
    assertThat(
            run(
                """
                answer
                for options in -Xshare:off -XX:+UseSerialGC -XX:-UseCompressedOops -XX:ArchiveClassesAtExit=own.jsa; do
                  JAVA_OPTS="$options -Xlog:cds*=off" answer
                done
                JAVA_OPTS=-XX:-UseCompressedOops answer
                ls own.jsa
                """))
        .isEqualTo(ANSWER.repeat(6) + "own.jsa\n");
  }
}
