package dev.countout.cli.shell;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProgressTest {
  @Test
  void theBarEstimatesTheTimeLeft() {
    assertThat(Progress.line("solving", 0.25, 10))
        .isEqualTo("solving [######..................] 25%, 30 s left");
    assertThat(Progress.line("timing", 0.5, 600)).endsWith("50%, 10 min left");
  }

  @Test
  void withNothingDoneItShowsTheTimeSpent() {
    assertThat(Progress.line("searching", 0, 2))
        .isEqualTo("searching [..........#.............] 2 s");
  }
}
