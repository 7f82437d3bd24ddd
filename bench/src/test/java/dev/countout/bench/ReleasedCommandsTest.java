package dev.countout.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Checks that the released commands of bench.jar give the answers and exit codes that they gave.
 */
class ReleasedCommandsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --progress crosscheck --seed 1 --cases 5                    | 0 | unshuffle: 5 cases agree (seed 1)
          crosscheck josephus --seed 1 --cases 70 --contenders fast,small,words,array,roots,levels,blocks,pipeline | 0 | josephus: 70 cases agree (seed 1)
          crosscheck balloons --seed 1 --cases 30 --contenders short,long,far | 0 | balloons: 30 cases agree (seed 1)
          crosscheck --contenders textbook                            | 2 | textbook is a baseline
          sample josephus --quick                                     | 0 | josephus k=2 n=100000
          sample josephus --quick --name x                            | 2 | there is no benchmark x
          time --sizes 2                                              | 2 | --sizes
          time --sweep --contenders threads,list,naive,textbook,fenwick,treelist --shapes a,b --sizes 9,10 | 2 | --shapes: found "a"
          compare old new unshuffle --quick --threshold 5% --json j   | 2 | cannot read old
          compare pom.xml pom.xml                                     | 2 | not a Countout bench.jar
          josephus 3 2                                                | 0 | <2, 1, 3>
          """)
  void givesTheSameAnswerAndExitCode(String line, int exit, String words) {
    Outcome outcome = Outcome.of(line);
    assertThat(outcome.exit()).as(outcome.err()).isEqualTo(exit);
    assertThat(outcome.out() + outcome.err()).contains(words);
  }
}
