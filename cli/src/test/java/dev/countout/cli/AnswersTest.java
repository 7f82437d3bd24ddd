package dev.countout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests the answers of each command, rule, view and format. In the tables, a slash is a line end.
 */
class AnswersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                      | 7 3             | <3, 6, 2, 7, 5, 1, 4>
          ''                                      | 5/3 2 1 -3 -1   | 1 4 5 3 2
          ''                                      | 5/1 3 5 4 2     | 2 1
          ''                                      | 5/1 2 3 4 5     | 1 2 4 3 5
          ''                                      | 1 1             | <1>
          ''                                      | 1/1             | 1
          ''                                      | 2/2 1           | 1 2
          --zero-based josephus 3 2 --zero-based  | ''              | <1, 0, 2>
          --threads 3 josephus 3 2                | ''              | <2, 1, 3>
          - --zero-based                          | 3 2             | <1, 0, 2>
          josephus 7 3 --format plain             | ''              | 3 6 2 7 5 1 4
          --format lines josephus 3 2             | ''              | 2/1/3
          josephus 3 2 --format json              | ''              | {"order":[2,1,3]}
          josephus 1e1 1_0 --head 2^1             | ''              | <10, 1>
          josephus 3 2 --tail 1e30                | ''              | <2, 1, 3>
          josephus 41 3 --tail 3                  | ''              | <35, 16, 31>
          josephus 41 3 --survivor --zero-based   | ''              | 30
          josephus 7 3 --at 2 --format json       | ''              | {"seat":6}
          josephus 7 3 --when 0 --zero-based      | ''              | 6
          josephus 4 2 --turns --zero-based       | ''              | <4, 1, 3, 2>
          josephus 7 3 --cycles                   | ''              | (1 3 2 6)(4 7)(5)
          josephus 7 3 --cycles --zero-based      | ''              | (0 2 1 5)(3 6)(4)
          josephus 7 3 --cycles --format lines    | ''              | (1 3 2 6)/(4 7)/(5)
          josephus 7 3 --cycles --format json     | ''              | {"cycles":[[1,3,2,6],[4,7],[5]]}
          josephus 7 3 --period --format json     | ''              | {"period":4}
          josephus 7 3 --start 3 --zero-based     | ''              | <5, 1, 4, 2, 0, 3, 6>
          josephus 7 --steps -1 --start 3         | ''              | <3, 2, 1, 7, 6, 5, 4>
          josephus --steps 2,-3 --first-out 1     | 7               | <1, 3, 6, 2, 4, 7, 5>
          josephus 7 3 --reverse-every 4          | ''              | <3, 6, 2, 7, 1, 5, 4>
          balloons 3 -1_000 1 1 --turns           | ''              | 1 2 3
          balloons 4 2 4 -1 1 --first-out 2 --at 4| ''              | 4
          unshuffle 5 1 3 5 4 2 --format json     | ''              | {"shuffles":[2,1]}
          shuffle 5 2                             | ''              | 5/5 4 2 3 1
          shuffle 5 2 1 --times 0 --format plain  | ''              | 1 2 3 4 5
          shuffle 5 2 --times 7 --format json     | ''              | {"deck":[5,4,2,3,1]}
          shuffle 5 2 --cycles                    | ''              | (1 5)(2 4 3)
          shuffle 5 2 --period                    | ''              | 6
          query                                   | at 7 3 2/# c//WHEN 7 3 4/survivor 1e3 1 | 6/7/1000
          query --zero-based --format json        | at 7 3 2/when 7 3 0 | {"answers":[5,6]}
          find-step 1 3 4 2 --format json         | ''              | {"step":5}
          find-step                               | <3, 6, 2, 7, 5, 1, 4> | 3
          find-step --zero-based --start 3        | 5 1 4 2 0 3 6   | 3
          find-step 17 --save 13 --first-out 1    | ''              | 7
          find-step 41 --save 16,31               | ''              | 3
          find-step 6 --save 6 --from 2           | ''              | 27
          josephus 9 --steps 2,3,...              | ''              | <2, 5, 9, 7, 8, 4, 1, 3, 6>
          josephus 8 --steps -1,-2,...            | ''              | <1, 7, 4, 6, 5, 8, 3, 2>
          josephus 8 --steps=-1,-2,-3,-4,-5,-6,-7,-8 | ''           | <1, 7, 4, 6, 5, 8, 3, 2>
          josephus 6 --steps primes --survivor    | ''              | 4
          josephus 10 --steps Cubes --survivor    | ''              | 8
          """)
  void bothImplementationsAnswer(String line, String input, String expected) {
    for (String impl : new String[] {"--impl fast ", "--impl naive "}) {
      assertThat(Outcome.of((impl + line).strip(), input.replace('/', '\n')).answer())
          .isEqualTo(expected.replace('/', '\n'));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          josephus 2^53 1 --survivor --format json       | ''  | {"seat":9007199254740992}
          josephus 2^54 1 --tail 1 --format json         | ''  | {"order":["18014398509481984"]}
          josephus 1e20 1 --survivor --zero-based        | ''  | 99999999999999999999
          josephus 1e18 1e9 --when 1e9                   | ''  | 1
          josephus 1e12 3 --reverse-every 1e15 --survivor | '' | 706915036709
          query | when 1e18 1e9 1e9/when 1e30 1e9 2e9 | 1/2
          josephus 2e9 1 --tail 2                        | ''  | <1999999999, 2000000000>
          shuffle 5 2 --times 1e18 --format plain        | ''  | 1 4 2 3 5
          query --zero-based | survivor 1e20 1/when 1e20 1 0/at 1e10 1 1e10 | 99999999999999999999/1/9999999999
          """)
  void theFastSolversAnswerGamesTooLargeToSimulate(String line, String input, String expected) {
    assertThat(Outcome.of(line, input.replace('/', '\n')).answer())
        .isEqualTo(expected.replace('/', '\n'));
  }

  @ParameterizedTest
  @CsvSource({"judge", "plain", "lines", "json"})
  void findStepReadsWhatJosephusPrints(String format) {
    String order = Outcome.of("josephus 900 123 --format " + format).out();
    assertThat(Outcome.of("find-step", order).answer()).isEqualTo("123");
  }

  @Test
  void aHeavyQueryFileGivesTheSameAnswersOnThreads() {
    String file = "survivor 1e20 2\n" + "when 1e18 1e6 7e6\n".repeat(3) + "at 1e18 3 1e17\n";
    assertThat(Outcome.of("query --threads 2", file).answer())
        .contains("\n7\n7\n7\n300000000000000000")
        .isEqualTo(Outcome.of("query --threads 1", file).answer());
  }

  @Test
  void unshuffleReadsWhatShufflePrints() {
    assertThat(Outcome.of("unshuffle", Outcome.of("shuffle 70000 16 4").out()).answer())
        .isEqualTo("16 4");
  }

  @Test
  void aListThatIsAlsoADeckGetsANote() {
    assertThat(Outcome.of("", "5\n1 3 5 4 2").err()).contains("deck", "balloons");
    assertThat(Outcome.of("", "5\n1 2 3 4 5").err()).contains("balloons", "unshuffle");
    assertThat(Outcome.of("", "5\n3 2 1 -3 -1").err()).isEmpty();
  }

  @Test
  void everyCommandHasHelpWithAnExample() {
    for (String command :
        new String[] {
          "",
          "josephus ",
          "balloons ",
          "unshuffle ",
          "shuffle ",
          "query ",
          "find-step ",
          "table ",
          "solve "
        }) {
      String help = Outcome.of(command + "--help").answer();
      assertThat(help).contains("Example", "--impl");
      assertThat(help.lines()).allMatch(line -> line.length() <= 80);
    }
    assertThat(Outcome.of("--version").answer()).matches("countout \\d+\\.\\d+\\.\\d+");
    assertThat(Outcome.of("completion").answer())
        .contains("find-step", "--survivor", "naive", "ZSH");
  }
}
