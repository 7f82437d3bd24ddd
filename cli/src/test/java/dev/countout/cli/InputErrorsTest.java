package dev.countout.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests the errors for bad usage, bad input and exceeded limits. In the tables, a slash is a line
 * end.
 */
class InputErrorsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          josephus  | ''             | line 1, column 1: found the end of the input, expected N
          josephus  | 7//            | line 1, column 2: found the end of the input, expected K
          josephus  | 7 3.5          | line 1, column 3: found "3.5", expected K
          josephus  | 7 1e3          | found "1e3"
          josephus  | 7 3 1          | line 1, column 5: found "1", expected nothing more
          josephus  | 7 9223372036854775808 | expected K, a whole number from 1 to 9223372036854775807
          josephus  | 1.000 3        | "1.000" could be 1000, or 1
          josephus  | 7 3.500        | "3.500" could be 3500, or a fraction
          ''        | 2,500 7        | "2,500" could be 2500, or 2 and 500
          ''        | Title/2'500 7  | line 2, column 1
          balloons  | N = 5/4 1 2 1 3| line 1, column 1: "N = 5" could be a title to skip, or the input "5"
          balloons  | 3/1 0 2        | line 2, column 3: found "0", expected note 2 of N = 3
          balloons  | 1/2147483648   | found "2147483648"
          balloons  | 900000000/1 2  | found the end of the input, expected note 3 of N = 900000000
          balloons  | 2/1 1/end      | line 3, column 1: found "end"
          unshuffle | 5/1 3 3 4 2    | line 2, column 5: found "3", expected a card that is not in the deck
          unshuffle | 3/1 2 4        | card 3 of N = 3, a whole number from 1 to 3
          unshuffle | 2/1 2          | from 3 to 1000000000
          find-step | 1 2 9          | found "9", expected a seat up to 3
          find-step | 3 3 1 2        | do not put N in front
          query     | ''             | expected survivor, at or when
          query     | at 7 3 1/survivr 7 3 | line 2, column 1: found "survivr"
          query     | at 7 3/1       | line 1, column 7: found the end of the line, expected a turn
          query     | at 10,500 7    | "10,500" could be 10500, or 10 and 500
          query     | when 7 3 8     | a seat, a whole number from 1 to 7
          query     | survivor 7 3 1 | expected nothing more
          query     | survivor 7 3/survivor 1e18 1e17 | line 2: continuing would exceed the work limit
          """)
  void badInputIsReportedWithItsPlace(String line, String input, String message) {
    Outcome.of(line, input.replace('/', '\n')).assertFailed(2, message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          7 3                                        | put a command before the numbers: josephus
          josefus 7 3                                | "josefus" is not a command or a file
          --impl quick                               | naive
          josephus 7                                 | argument 2: found nothing, expected K
          josephus 10^10^10 2                        | found "10^10^10"
          josephus 1e999999999 2                     | up to 1000 digits
          josephus 99^999999999999999999999 2        | up to 1000 digits
          josephus 1e1000 2 --survivor               | up to 1000 digits
          josephus 3e9 2                             | at most 2000000000 seats
          josephus 3e9 --steps 1,2 --at 1            | with a varying step
          josephus 1e18 1e18 --survivor              | --no-limit
          josephus 1e6 1e5 --impl naive              | --impl fast
          josephus 1e12 2 --at 1 --impl naive        | --impl naive simulates the game
          shuffle 9 3 --times 1e18 --impl naive      | --no-limit
          josephus 7 3 --at 8                        | --at: found "8", expected a turn
          josephus 7 3 --head -1                      | --head
          josephus 7 3 --head 2 --period             | --head and --period
          josephus 7 3 --start 1 --first-out 2       | --start and --first-out
          josephus 7 3 --steps 2                     | --steps takes the place of K
          josephus 7 --steps 2,0                     | --steps, entry 2
          josephus 7 3 --explain --format json       | --explain
          josephus 7 3 --html a --output ./a         | the same file
          josephus 7 3 --survivr                     | there is no option "--survivr"
          josephus @arguments                        | cannot read @arguments
          balloons 1 1 --reverse-every 2             | --reverse-every cannot be used here
          --survivor josephus 7 3                    | put it after the command josephus, balloons or table
          balloons no-such-file.txt                  | no-such-file.txt: No such file
          unshuffle 3 1 2 3 --zero-based             | --zero-based
          shuffle                                    | unshuffle
          shuffle 5 1 3 5 4 2                        | unshuffle
          josephus 7 3 --html -                      | --html needs a file
          query --explain                            | --explain
          table 1..2 2 --html a                      | --html
          table 5..1 2                               | the smaller number first
          table 1..5 2 --at 3                        | --at: found "3"
          table 2..5 2 --start 3                     | (in the row N = 2)
          table 1..5                                 | a range of K
          table 1..5 1..1e19                         | expected K
          table 1..9 --steps 5,4,...                 | reach 0
          table 1..1e9 1..1e9                        | --no-limit
          josephus 8 --steps 1,4,9,...               | primes, squares or cubes
          josephus 8 --steps prime                   | primes, squares or cubes
          josephus 8 --steps 3,2,...                 | reach 0 at step 4
          find-step 5 --save 1..1e18                 | from 1 to 5
          find-step 1e18 --save 1..1e17              | at most 1000000 seats
          find-step 5 --save 4..2                    | the smaller number first
          find-step 5 --save 2,2                     | --save, entry 2
          find-step 1 2 --from 2                     | without --save
          find-step 1e18 --save 2e8 --from 2e8       | no K from 200000000 to 200000000 saves the seat
          josephus 1e18 1e9 --when 1                 | --no-limit
          """)
  void badUsageIsReportedWithItsCause(String line, String message) {
    Outcome.of(line).assertFailed(2, message);
  }

  @Test
  void aSearchWithNoAnswerExitsWithOne() {
    Outcome.of("unshuffle 5 1 2 3 4 5 --explain").assertFailed(1, "no pair");
    Outcome.of("find-step 9 --save 1,2,5,8,9").assertFailed(1, "no K from 1 to 504");
    Outcome.of("find-step 1 2 4 3").assertFailed(1, "turn 3");
    Outcome.of("find-step 5 --save 1 --first-out 1").assertFailed(1, "first out");
  }

  @Test
  void aStepTooLargeForALongIsAnError() {
    // Counting backwards by 1 gives the same order as K = lcm(1..N), which does not fit in a long.
    String order = Outcome.of("josephus 50 --steps -1 --start 50").out();
    Outcome.of("find-step", order).assertFailed(2, "larger than the limit");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''        | ''  | 1             | characters long
          ''        | ''  | 1/            | nothing more
          ''        | ''  | y/            | titles
          ''        | ''  | y             | a title of over
          ''        | 7   | ' '           | separators in a row
          query     | ''  | '#/'          | whitespace or comments in a row
          query     | ''  | survivor 1 1/ | queries
          josephus 2 --names - | '' | a/  | names
          josephus 2 --names - | '' | a   | a name of over
          """)
  void endlessInputIsRejected(String line, String start, String repeated, String message) {
    byte[] cycle = repeated.replace('/', '\n').getBytes(UTF_8);
    InputStream endless =
        new InputStream() {
          private int at;

          @Override
          public int read() {
            return cycle[at++ % cycle.length];
          }

          @Override
          public int read(byte[] buffer, int offset, int length) {
            for (int i = 0; i < length; i++) {
              buffer[offset + i] = (byte) read();
            }
            return length;
          }
        };
    Outcome.of(
            line, new SequenceInputStream(new ByteArrayInputStream(start.getBytes(UTF_8)), endless))
        .assertFailed(2, message);
  }

  @Test
  void aSpaceBetweenThousandsIsAmbiguous() {
    Outcome.of("solve uva-10940", "5\n100 000\n")
        .assertFailed(2, "line 2", "\"100 000\" could be 100000, or 100 and 0");
    Outcome.of("josephus", "1 005").assertFailed(2, "1005, or 1 and 5");
    Outcome.of("query", "survivor 41 003").assertFailed(2, "41003, or 41 and 3");
    for (String twoNumbers : List.of("7 03", "7 0003", "7  003", "7\t003", "7\n003", " 007 3")) {
      assertThat(Outcome.of("josephus --survivor", twoNumbers).answer())
          .as(twoNumbers)
          .isEqualTo("4");
    }
  }

  @Test
  void aCommaInANameIsNamedAsTheCause() {
    Outcome.of("solve poj-2886", "1 1\nLee,Bo 1\n").assertFailed(2, "line 2", "ends at a comma");
  }
}
