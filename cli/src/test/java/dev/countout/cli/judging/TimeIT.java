package dev.countout.cli.judging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Outcome;
import dev.countout.judge.run.Program;
import dev.countout.judge.run.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Checks that the time limit applies to processor time, and that a TLE report explains what was
 * slow.
 */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class TimeIT {
  private static final String SPIN = "for (volatile int forever = 1; forever;);";

  @TempDir Path folder;

  private Outcome judgeC(String options, String code) throws IOException {
    Tools.require("gcc");
    return Sources.judgeWith(options + " --no-sanitize", new Sources(folder).write("a.c", code));
  }

  @Test
  void theTimeOfChildProcessesIsAddedUp() throws IOException {
    String children =
        "for (int i = 0; i < 8; i++) if (!fork()) { while (clock() < CLOCKS_PER_SEC / 10); _exit(0); } while (wait(0) > 0);";
    String code =
        "#include <sys/wait.h>\n#include <time.h>\n#include <unistd.h>\n" + Sources.cWith(children);
    assertThat(judgeC("--cases 1 --time-limit 0.5 --keep-going", code).out()).contains("a.c: TLE");
  }

  @Test
  void sleepingDoesNotCountAsProcessorTime() {
    assertThat(
            Sources.judgeWith("--cases 1 --time-limit 1 --", "sh", "-c", "sleep 1.1; echo 4").out())
        .startsWith("AC ");
  }

  @Test
  void anEndlessLoopOnATinyInputGetsNoAdviceOnTiming() throws IOException {
    assertThat(judgeC("--cases 1 --time-limit 0.1", Sources.cWith(SPIN)).out())
        .startsWith("TLE ")
        .contains("endless loop")
        .doesNotContain("--time-limit", "Time by size");
  }

  @Test
  void theTableOfTimesShowsK() throws IOException {
    Sources sources = new Sources(folder);
    for (int k : List.of(10, 1000, 1001)) {
      sources.write("suite/" + (10_000 + k) + ".in", "1001 " + k + "\n");
    }
    assertThat(
            judgeC(
                    "--time-limit 0.1 --suite " + folder.resolve("suite"),
                    Sources.cWith("if (k > 1000) " + SPIN))
                .out())
        .containsPattern(
            "N = 1001 +K = 10 .*\n +N = 1001 +K = 1000 .*\n +N = 1001 +K = 1001 +over 0.1 s")
        .contains("--time-limit");
  }

  @Test
  void aTimeoutFromManyCasesSaysWhoChoseTheirNumber() throws IOException {
    Tools.require("gcc");
    Sources sources = new Sources(folder);
    String problem =
        sources.write(
            "a.problem",
            "cases: until end\ninput: size\nlimits: 200 <= size <= 300\nanswer: josephus {size} 1 --survivor\n");
    String code =
        "#include <stdio.h>\nint main(void) { for (int n, i = 0; scanf(\"%d\", &n) == 1; printf(\"%d\\n\", n)) if (++i > 1) "
            + SPIN
            + " }";
    assertThat(
            Outcome.run(
                    "judge",
                    problem,
                    sources.write("a.c", code),
                    "--seed",
                    "1",
                    "--time-limit",
                    "0.05")
                .out())
        .contains("size up to ", "Countout chose 2, and the site may use fewer")
        .doesNotContain("N = ");
  }

  @Test
  void aTimeoutIsConfirmedWithNothingElseRunning() throws IOException {
    // The program is right when it runs alone, and hangs while any other run of it is alive.
    String script =
        "cd \"$0\"; touch $$; sleep 0.1; for p in *; do [ $p != $$ ] && grep -qs . /proc/$p/cmdline && exec sleep 9; done;"
            + " read n k; s=0; m=2; while [ $m -le $n ]; do s=$(((s + k) % m)); m=$((m + 1)); done; echo $((s + 1))";
    Outcome result =
        Sources.judgeWith(
            "--cases 2 --max-size 50 --jobs 2 --time-limit 0.4 --",
            "sh",
            "-c",
            script,
            folder.toString());
    assertThat(result.out()).startsWith("AC ");
    assertThat(result.err()).contains("timed out once");
  }

  @Test
  void theReportDoesNotDependOnTheNumberOfJobs() throws IOException {
    String code = Sources.cWith("if (n % 7 == 3 && k > 2) s++;");
    String alone = judgeC("--max-size 1000 --jobs 1", code).out();
    assertThat(alone).startsWith("WA ");
    assertThat(judgeC("--max-size 1000 --jobs 5", code).out()).isEqualTo(alone);
  }

  @Test
  void waitingForABusyCoreIsNotATimeout() throws IOException {
    Tools.require("gcc");
    Tools.require("taskset");
    // The program needs 0.1 s. Beside seven busy processes on one core, that takes over 3 x 0.15 s.
    String source =
        new Sources(folder)
            .write(
                "a.c",
                "#include <stdio.h>\n#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC / 10); puts(\"4\"); }");
    Program.runTool(List.of("gcc", "-o", folder + "/a", source), 60, Run::printed);
    List<Process> busy = new ArrayList<>();
    try {
      for (int i = 0; i < 7; i++) {
        busy.add(
            new ProcessBuilder(
                    "timeout", "60", "taskset", "-c", "0", "sh", "-c", "while :; do :; done")
                .start());
      }
      assertThat(
              Sources.judgeWith(
                      "--cases 1 --time-limit 0.15 --", "taskset", "-c", "0", folder + "/a")
                  .out())
          .startsWith("AC ");
    } finally {
      busy.forEach(Process::destroy);
    }
  }

  @Test
  void aProblemMayGiveNoExtraTime() {
    Tools.require("python3");
    assertThat(
            Outcome.run("judge", "boj-2164", "--cases", "1", "--", "python3", "-c", "print(4)")
                .out())
        .contains("of the 2 s allowed");
  }
}
