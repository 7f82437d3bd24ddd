package dev.countout.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.judge.languages.Solution;
import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Platform;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Checks that the judge copes with programs that hang, flood their output or leave processes
 * behind. The JUnit timeout is only there to end a test that hangs.
 */
@Timeout(120)
@Execution(ExecutionMode.CONCURRENT)
class MisbehavingProgramsIT {
  @TempDir Path folder;

  private String[] command(String behaviour) {
    return MisbehavingProgram.command(behaviour, folder.toString());
  }

  private Judging judging() {
    return new Judging(folder).inputs("7 3").timeLimit(60).verdictOnly();
  }

  @Test
  void aProgramThatHangsAndNeverReadsTimesOut() {
    Judging large = judging().problem("boj-2346").inputs("200000" + " 1".repeat(200_000));
    assertThat(large.timeLimit(0.2).command(command("hangs"))).startsWith("TLE ");
  }

  @Test
  void tooMuchOutputStopsTheProgram() {
    assertThat(judging().command(command("floods"))).startsWith("OLE ");
    // Without a limit, the program would write a gigabyte and then exit.
    Limits limits = new Limits(60, 60, Long.MAX_VALUE, Limits.MEGABYTE);
    long stored =
        Solution.ofCommand(List.of(command("floods")), Platform.current())
            .program()
            .runWithoutInput(limits, run -> run.output().toFile().length());
    assertThat(stored).isBetween(Limits.MEGABYTE, 500 * Limits.MEGABYTE);
  }

  @Test
  void theEndOfStandardErrorIsShownSafely() {
    assertThat(judging().command(command("complains")))
        .contains("RE ", "exit code 7", "last \\u001b[2J words")
        .hasSizeLessThan(2000);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aByteThatIsNoTextIsMadeVisible() {
    assertThat(judging().command("printf", "\\000\\377\\033\\t9"))
        .contains("\\u0000\ufffd\\u001b\\t9");
  }

  /** A killed process that has not been reaped yet is still listed, but has no command. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void anAbandonedChildIsKilled() {
    assertThat(judging().command(command("abandons"))).startsWith("WA ");
    assertThat(folder.toFile().list())
        .isNotEmpty()
        .noneMatch(
            pid ->
                ProcessHandle.of(Long.parseLong(pid)).flatMap(p -> p.info().command()).isPresent());
  }
}
