package dev.countout.cli.judging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Outcome;
import dev.countout.judge.CaseResult;
import dev.countout.judge.CaseRunner;
import dev.countout.judge.JudgeRules;
import dev.countout.judge.Verdict;
import dev.countout.judge.build.Solution;
import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Platform;
import dev.countout.problems.Game;
import dev.countout.problems.cases.CaseGenerator;
import dev.countout.problems.cases.SeededRandom;
import dev.countout.problems.cases.TestCase;
import dev.countout.problems.form.Input;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Checks that the judge copes with programs that hang, flood their output or leave processes
 * behind. The JUnit timeout is only there to end a test that hangs.
 */
@Timeout(120)
class MisbehavingProgramsIT {
  private static final Input SAMPLE = Game.JOSEPHUS.problem().parse("7 3");

  @TempDir Path folder;

  private List<String> command(String behaviour) {
    return BuggyProgram.command(MisbehavingProgram.class, behaviour, folder.toString());
  }

  private CaseResult run(String behaviour, Input input, Duration limit) {
    Game game = input.equals(SAMPLE) ? Game.JOSEPHUS : Game.BALLOONS;
    JudgeRules rules =
        new JudgeRules(game.problem(), limit.toMillis() / 1e3, false, Long.MAX_VALUE, false);
    return new CaseRunner(rules, solution(behaviour)).run(TestCase.of("", input));
  }

  private Solution solution(String behaviour) {
    return Solution.ofCommand(command(behaviour), Platform.current());
  }

  private List<String> judging(String behaviour) {
    List<String> line = new ArrayList<>(List.of("judge", "josephus", "--time-limit", "60", "--"));
    line.addAll(command(behaviour));
    return line;
  }

  private Outcome judge(String behaviour) {
    return Outcome.run(judging(behaviour).toArray(String[]::new));
  }

  /**
   * Asserts that the child processes have ended. A killed process that has not been reaped yet is
   * still listed, but has no command.
   */
  private void assertChildrenAreGone() {
    assertThat(folder.toFile().list())
        .isNotEmpty()
        .noneMatch(
            pid ->
                ProcessHandle.of(Long.parseLong(pid)).flatMap(p -> p.info().command()).isPresent());
  }

  @Test
  void aProgramThatHangsAndNeverReadsTimesOut() {
    Input large =
        new Input(
            Game.BALLOONS.problem().form(),
            List.of(
                new CaseGenerator(Game.BALLOONS.problem().form())
                    .shapes()
                    .get(0)
                    .make(200_000, new SeededRandom(1))));
    assertThat(run("hangs", large, Duration.ofMillis(200)).verdict()).isEqualTo(Verdict.TLE);
  }

  @Test
  void tooMuchOutputStopsTheProgram() {
    assertThat(run("floods", SAMPLE, Duration.ofMinutes(1)).verdict()).isEqualTo(Verdict.OLE);

    // Without a limit, the program would write a gigabyte and then exit.
    Limits limits = new Limits(60, 60, Long.MAX_VALUE, Limits.MEGABYTE);
    long stored =
        solution("floods").program().runWithoutInput(limits, run -> run.output().toFile().length());
    assertThat(stored).isBetween(Limits.MEGABYTE, 500 * Limits.MEGABYTE);
  }

  @Test
  void theEndOfStandardErrorIsShownSafely() {
    assertThat(judge("complains").out())
        .contains("RE ", "exit code 7", "last \\u001b[2J words")
        .hasSizeLessThan(2000);
  }

  @Test
  void binaryOutputIsMadeVisible() {
    assertThat(judge("binary").out())
        .contains("\\u0000\ufffd\\u001b\\t9", "turn 1: expected 1, got 9");
  }

  @Test
  void aFailureThatDoesNotRepeatIsReportedAsSuch() {
    Outcome result = judge("fails-once");
    assertThat(result.exit()).isOne();
    assertThat(result.out()).contains("does not repeat", "gave AC", "oops");
  }

  @Test
  void aCommandThatCannotStartIsAUsageError() {
    Outcome result = Outcome.run("judge", "josephus", "--", folder + "/missing");
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains("cannot start");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void anAbandonedChildIsKilled() {
    assertThat(run("abandons", SAMPLE, Duration.ofMinutes(1)).verdict()).isEqualTo(Verdict.WA);
    assertChildrenAreGone();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aSignalToThePackagedJudgeEndsTheWholeTree() throws Exception {
    List<String> line = new ArrayList<>(List.of(command("").get(0), "-jar", "target/cli.jar"));
    line.addAll(judging("waits"));
    Process judge = new ProcessBuilder(line).start();
    while (folder.toFile().list().length == 0) {
      assertThat(judge.isAlive()).isTrue();
      Thread.sleep(10);
    }
    judge.destroy();
    judge.waitFor();
    assertChildrenAreGone();
  }
}
