package dev.countout.judge;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BestCandidateTest {
  private final List<Integer> needed = new ArrayList<>();

  /** Each word is a candidate's verdict and how many cases it passes, as in WA:3. */
  private OptionalInt best(String scores) {
    String[] words = scores.strip().split(" ", -1);
    return BestCandidate.among(
        words.length,
        (index, toWin) -> {
          needed.add(toWin);
          String[] parts = words[index].split(":", -1);
          return new BestCandidate.Score(Verdict.valueOf(parts[0]), Integer.parseInt(parts[1]));
        });
  }

  @ParameterizedTest
  @CsvSource({
    "WA:3 AC:9 AC:9,           1, 0 4",
    "WA:3 RE:5 WA:4,           1, 0 4 6",
    "WA:3 RE:3,                0, 0 4",
    "CE:0 WA:0,                0, 0 1",
    "CE:0 WA:1,                1, 0 1",
    "SKIPPED:0 AC:9,           1, 0 1",
    "WA:3 SKIPPED:0 SKIPPED:0, 1, 0 4 4"
  })
  void theFirstCandidateWithTheMostPassesWins(String scores, int winner, String passesNeeded) {
    assertThat(best(scores)).hasValue(winner);
    assertThat(needed.stream().map(String::valueOf).collect(joining(" "))).isEqualTo(passesNeeded);
  }

  @Test
  void thereIsNoMarkIfThirtyFailAndMoreRemain() {
    assertThat(best("WA:1 ".repeat(30))).hasValue(0);
    assertThat(best("WA:1 ".repeat(29) + "AC:9 WA:1")).hasValue(29);
    assertThat(best("WA:1 ".repeat(30) + "AC:9")).isEmpty();
  }
}
