package dev.countout.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.shell.Arguments;
import dev.countout.cli.shell.Task;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every command and flag of release 1.0.0, which every later release must take. */
class ReleasedCommandsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "judge josephus --seed 1 --cases 2 --time-limit 1.5 --max-size 9 --save d -- mine -x",
        "judge BALLOONS python3 mine.py --progress",
        "generate unshuffle --seed -1 --size 9 --shape equal --no-progress",
        "generate josephus --suite d --force",
        "validate balloons",
        "validate balloons file",
        "--progress crosscheck",
        "crosscheck josephus --seed 1 --cases 5",
        "time",
        "time balloons --quick --sweep --sizes 9,10 --shapes a,b --json j --chart c",
        "time --contenders fast,naive,textbook,fenwick,treelist",
        "compare old new",
        "compare old new unshuffle --quick --threshold 5%",
        "sample josephus --quick --name x",
        "completion",
        "-h",
        "judge --help",
        "-V",
        "--version"
      })
  void stillParses(String line) {
    assertThat(Arguments.parse(Arguments.parserFor(new Main()), line.split(" ", -1)))
        .isInstanceOf(Task.class);
  }
}
