package dev.countout.bench.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.bench.cases.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputsTest {
  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text.replace('/', '\n').replace('~', '\r'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <2, 1>/       | <2, 1>        | AC | AC
          <2, 1>/       | '<2, 1> ~//'  | AC | AC
          <2, 1>/       | ' <2, 1>'     | PE | AC
          <2, 1>/       | <2,1>/        | PE | PE
          <2, 1>/       | 2/1/          | PE | PE
          <2, 1>/       | <2, -1>/      | WA | WA
          <2, 1>/       | <2, 1, 3>/    | WA | WA
          <2, 1>/       | <21>/         | WA | WA
          <2, 1>/       | ''            | WA | WA
          2 1/          | 2/1/          | PE | AC
          21/           | 2~1/          | WA | WA
          2/1/          | 2~/1~/        | AC | AC
          a:/b/         | 'a: /b/'      | PE | AC
          1 0/          | 1.0/          | WA | WA
          Sam 3/        | Tom 3/        | WA | WA
          Case 1: 3/    | Case #1: 3/   | PE | PE
          """)
  void givesTheVerdictsThatJudgesGive(String right, String printed, Verdict exact, Verdict lenient)
      throws IOException {
    assertThat(
            new Outputs(Game.JOSEPHUS.problem())
                .verdict(file("right", right), file("printed", printed), true))
        .isEqualTo(exact);
    assertThat(
            new Outputs(Game.JOSEPHUS.problem())
                .verdict(file("right", right), file("printed", printed), false))
        .isEqualTo(lenient);
  }

  @ParameterizedTest
  @CsvSource({"n = 7/1 2/, true", "7 1 2/, false", "1 2/7/, false", "7/1 3/, false"})
  void detectsARightAnswerAfterOtherLines(String printed, boolean endsWithRightOutput)
      throws IOException {
    assertThat(Outputs.endsWithRightOutput(file("right", "1 2/"), file("printed", printed)))
        .isEqualTo(endsWithRightOutput);
  }
}
