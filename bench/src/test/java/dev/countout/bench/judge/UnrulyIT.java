package dev.countout.bench.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.bench.Bench;
import dev.countout.bench.cases.Dice;
import dev.countout.bench.cases.Game;
import dev.countout.bench.cases.TestCase;
import dev.countout.bench.process.Limits;
import dev.countout.bench.process.Platform;
import dev.countout.bench.process.Solution;
import dev.countout.cli.form.Input;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The judge survives any program. The timeout only keeps a hang from lasting. */
@Timeout(120)
class UnrulyIT {
  private static final Input SAMPLE = Game.JOSEPHUS.problem().parse("7 3");

  @TempDir Path folder;

  private List<String> command(String manner) {
    return Contestant.command(Unruly.class, manner, folder.toString());
  }

  private CaseResult run(String manner, Input input, Duration limit) {
    Game game = input.equals(SAMPLE) ? Game.JOSEPHUS : Game.BALLOONS;
    JudgeRules rules =
        new JudgeRules(game.problem(), limit.toMillis() / 1e3, false, Long.MAX_VALUE, false);
    return new CaseRunner(rules, solution(manner)).run(TestCase.of("", input));
  }

  private Solution solution(String manner) {
    return Solution.ofCommand(command(manner), Platform.current());
  }

  private List<String> judging(String manner) {
    List<String> line = new ArrayList<>(List.of("judge", "josephus", "--time-limit", "60", "--"));
    line.addAll(command(manner));
    return line;
  }

  private Bench judge(String manner) {
    return Bench.run(judging(manner).toArray(String[]::new));
  }

  /** A killed process that nobody has reaped yet is still listed, but has no command. */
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
            List.of(Game.BALLOONS.shapes().get(0).make(200_000, new Dice(1))));
    assertThat(run("hangs", large, Duration.ofMillis(200)).verdict()).isEqualTo(Verdict.TLE);
  }

  @Test
  void aFloodIsCutOff() {
    assertThat(run("floods", SAMPLE, Duration.ofMinutes(1)).verdict()).isEqualTo(Verdict.OLE);

    // Left alone, the program writes a gigabyte and exits.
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
    Bench result = judge("fails-once");
    assertThat(result.exit()).isOne();
    assertThat(result.out()).contains("does not repeat", "gave AC", "oops");
  }

  @Test
  void aCommandThatCannotStartIsAUsageError() {
    Bench result = Bench.run("judge", "josephus", "--", folder + "/missing");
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
    List<String> line = new ArrayList<>(List.of(command("").get(0), "-jar", "target/bench.jar"));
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
