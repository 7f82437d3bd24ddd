package dev.countout.bench;

import static org.assertj.core.api.Assertions.assertThatNoException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that every command and option of releases 1.0.0 and 1.1.0 is still accepted. */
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
        "judge cses-2163 mine.cpp",
        "judge uva-151 a.c b.py --memory-limit 256 --strict --keep-going --json j",
        "judge boj-1158 --suite d -- mine",
        "generate cses-2164 --cases 3",
        "generate cses-2163 --suite d --cases 5 --size 9",
        "validate cses-2163 --max-size 9 file d",
        "crosscheck josephus --contenders fast,small,words,roots,levels,blocks,pipeline",
        "crosscheck balloons --contenders short,long,far",
        "time --contenders threads,list,small,words,roots,levels,blocks,pipeline,short,long,far",
        "compare old new --json j",
        "completion",
        "-h",
        "judge --help",
        "-V",
        "--version"
      })
  void stillParses(String line) {
    assertThatNoException().isThrownBy(() -> Main.parser(line.split(" ", -1)).parse());
  }
}
