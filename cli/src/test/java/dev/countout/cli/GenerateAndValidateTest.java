package dev.countout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.TaskRunner;
import dev.countout.problems.Game;
import dev.countout.problems.cases.CaseGenerator;
import dev.countout.problems.cases.Shape;
import dev.countout.problems.form.Sizes;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Tests the {@code generate} and {@code validate} commands, and the usage errors of {@code judge}.
 */
class GenerateAndValidateTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void everyShapeIsLegalAtBothEndsAndIsListed(Game problem) {
    for (Shape shape : new CaseGenerator(problem.problem().form()).shapes()) {
      Sizes sizes = problem.problem().form().sizes();
      for (long size : new long[] {sizes.min(), sizes.max()}) {
        Outcome made =
            Outcome.run(
                "generate",
                problem.toString(),
                "--shape",
                shape.name(),
                "--size",
                "" + size,
                "--seed",
                "1");
        assertThat(made.out()).matches("(?s)" + size + "\\s.*");
        assertThat(Outcome.withInput(made.out(), "validate", problem.toString()).err()).isEmpty();
      }
      assertThat(Outcome.run("generate", problem.toString(), "--shape", "list").out().lines())
          .contains(shape.name());
    }
  }

  @Test
  void aSeedGivesTheSameBytesOnEveryJdk() {
    assertThat(Outcome.run("generate", "balloons", "--size", "6", "--seed", "42").out())
        .isEqualTo("6\n6 5 5 4 6 -1\n");
  }

  @Test
  void generatePrintsTheSeedThatItChose() {
    Outcome first = Outcome.run("generate", "balloons");
    String seed = first.err().replaceAll("(?s).*--seed (\\d+).*", "$1");
    assertThat(Outcome.run("generate", "balloons", "--seed", seed))
        .isEqualTo(new Outcome(0, first.out(), ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          JOSEPHUS  | 1 1/;4 4/;5000 1/;5000 5000/
          BALLOONS  | 1/1/;1/-1/;3/-1 1 1/;1000/;-1000 1000
          UNSHUFFLE | 3/1 2 3/;4/2 1 4 3/;512/;513/;1000/
          """)
  void aSuiteIsLegalAndReachesTheBoundsAndTraps(Game problem, String wanted) throws IOException {
    assertThat(
            Outcome.run(
                    "generate", problem.toString(), "--suite", folder + "/new/dir", "--seed", "1")
                .exit())
        .isZero();
    Path suite = folder.resolve("new/dir");
    List<String> inputs = new ArrayList<>();
    for (String name : suite.toFile().list((dir, file) -> file.endsWith(".in"))) {
      inputs.add(Files.readString(suite.resolve(name)));
      assertThat(Outcome.run("validate", problem.toString(), suite.resolve(name).toString()).err())
          .isEmpty();
      assertThat(suite.resolve(name.replace(".in", ".out"))).isNotEmptyFile();
    }
    assertThat(inputs).hasSize(100).doesNotHaveDuplicates();
    assertThat(wanted.replace('/', '\n').split(";", -1))
        .allMatch(part -> inputs.stream().anyMatch(input -> input.contains(part)));
  }

  @Test
  void aSuiteAboveTheSizeLimitIsValidOnlyWithMaxSize() {
    String suite = folder.toString();
    Outcome.run("generate", "josephus", "--suite", suite, "--size", "200000", "--cases", "9");
    assertThat(Outcome.run("validate", "josephus", "--max-size", "200000", suite).out())
        .isEqualTo("9 legal josephus inputs\n");
    Outcome capped = Outcome.run("validate", "josephus", suite);
    assertThat(capped.exit()).isOne();
    assertThat(capped.out()).contains(".in, line 1, column 1: found \"200000\"");
  }

  @Test
  void forceRemovesTheEarlierCasesAndOnlyThose() throws IOException {
    String suite = folder.toString();
    Files.writeString(folder.resolve("099-left.in"), "named as a generated case is");
    Files.writeString(folder.resolve("001-mine.in"), "mine");
    assertThat(
            Outcome.run("generate", "balloons", "--suite", suite, "--cases", "20", "--force").err())
        .contains("kept the other cases", ": 001-mine.in, 099-left.in\n");
    Files.writeString(folder.resolve("021-trap.in"), "mine too");
    Outcome.run("generate", "cses-2162", "--suite", suite, "--cases", "2", "--force");
    assertThat(folder.toFile().list((dir, name) -> !name.startsWith(".")))
        .containsExactlyInAnyOrder(
            "001-mine.in",
            "021-trap.in",
            "099-left.in",
            "001-sample.in",
            "001-sample.out",
            "002-random.in",
            "002-random.out");
  }

  @Test
  void forceRemovesTheCasesOfSeveralEarlierRuns() throws IOException {
    String suite = folder.toString();
    Outcome.run("generate", "balloons", "--suite", suite, "--cases", "20");
    for (String first : folder.toFile().list((dir, name) -> name.startsWith("001"))) {
      Files.delete(folder.resolve(first));
    }
    assertThat(Outcome.run("generate", "balloons", "--suite", suite, "--cases", "1").err())
        .contains("also has cases from an earlier run");
    Outcome.run("generate", "balloons", "--suite", suite, "--cases", "1", "--force");
    assertThat(folder.toFile().list((dir, name) -> name.endsWith(".in"))).hasSize(1);
  }

  @Test
  void aRunThatFailsLeavesNoInputWithoutItsAnswer() throws IOException {
    String suite = folder.toString();
    Files.createDirectory(folder.resolve("002-random.out"));
    Outcome failed =
        Outcome.run("generate", "cses-2162", "--suite", suite, "--cases", "2", "--force");
    assertThat(failed.exit()).isEqualTo(3);
    assertThat(folder.toFile().list((dir, name) -> name.endsWith(".in")))
        .containsExactly("001-sample.in");
    assertThat(folder.resolve(".countout-suite")).content().contains("001-sample");
  }

  @Test
  void aClosedOutputPipeDoesNotChangeTheExitCode() throws IOException {
    Files.writeString(folder.resolve("1.in"), "7 3 \n");
    Files.writeString(folder.resolve("2.in"), "7 3\n");
    Pipe pipe = Pipe.open();
    pipe.source().close();
    try (OutputStream closed = Channels.newOutputStream(pipe.sink())) {
      Shell shell =
          Shell.of(InputStream.nullInputStream(), closed, OutputStream.nullOutputStream());
      assertThat(TaskRunner.run(new Main("validate", "josephus", folder.toString()), shell))
          .isOne();
    }
  }

  @Test
  void resultsAreNeverWrittenOverASource() throws IOException {
    Path source = Files.writeString(folder.resolve("a.py"), "mine");
    Outcome result = Outcome.run("judge", "josephus", "--json", source.toString(), "b.py");
    assertThat(result.err()).contains("a.py is a source");
    assertThat(source).hasContent("mine");
  }

  @Test
  void anInputMayHaveManyCases() {
    String input = Outcome.run("generate", "cses-2164", "--cases", "3").out();
    assertThat(input).startsWith("3\n1000000000 ").hasLineCount(4);
    assertThat(Outcome.withInput(input, "validate", "2164").err())
        .contains("boj-2164 or cses-2164");
    assertThat(Outcome.withInput("0\n", "validate", "uva-151").exit()).isOne();
  }

  @Test
  void aSuiteOverwritesFilesOnlyWithForce() throws IOException {
    Path mine = Files.writeString(folder.resolve("001-sample.out"), "mine");
    assertThat(Outcome.run("generate", "josephus", "--suite", folder.toString()).exit())
        .isEqualTo(2);
    assertThat(folder.toFile().list()).containsExactly("001-sample.out");
    assertThat(mine).hasContent("mine");
    assertThat(Outcome.run("generate", "josephus", "--suite", folder.toString(), "--force").exit())
        .isZero();
    assertThat(mine).hasContent("<3, 6, 2, 7, 5, 1, 4>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          josephus  | '7 3'         | line 1, column 4: found the end of the input, expected a line feed
          josephus  | 7 3~/         | line 1, column 4: found a carriage return
          josephus  | 7  3/         | line 1, column 3: found a space, expected K
          josephus  | 7 3//         | line 2, column 1: found a line feed, expected the end
          josephus  | 7 8/          | expected K, a whole number from 1 to 7
          josephus  | 07 3/         | found "07", expected it written as 7
          josephus  | 7 +3/         | found "+3"
          josephus  | 5001 1/       | expected N, a whole number from 1 to 5000
          josephus  | 99999999999999999999999 1/ | expected N, a whole number from 1 to 5000
          balloons  | 2/1 0/        | line 2, column 3: found "0"
          balloons  | 2/1 -3/       | from -2 to 2
          balloons  | 2/1 1 /       | line 2, column 4: found a space
          unshuffle | 3/1 1 2/      | line 2, column 3: found "1", expected a card that is not in the deck already
          unshuffle | 5/1 2 3 4 5/  | no pair
          """)
  void validateNamesTheFirstViolation(String problem, String input, String message) {
    Outcome result =
        Outcome.withInput(input.replace('/', '\n').replace('~', '\r'), "validate", problem);
    assertThat(result.exit()).isOne();
    assertThat(result.err()).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          generate josephus --shape k-above-n | k-one
          generate unshuffle --size 2         | from 3 to 100000000
          'generate josephus --suite '        | --suite
          judge josephus --save= -- x         | --save
          generate boj-1185                   | boj-1158
          generate josephus --cases 2         | from 1 to 1
          judge josephus missing.cpp          | cannot read missing.cpp
          judge josephus --suite src/main -- x     | no file whose name ends in .in
          validate josephus missing.txt       | missing.txt
          judge josephus                      | COMMAND
          judge josephus --time-limit 0 -- x  | --time-limit
          """)
  void badUsageIsExitTwo(String line, String message) {
    Outcome result = Outcome.run(line.split(" ", -1));
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains(message);
  }

  @Test
  void aSymbolicLinkThatLoopsIsSkippedWithANote() throws IOException {
    Files.writeString(folder.resolve("1.in"), "7 3\n");
    Files.createSymbolicLink(folder.resolve("loop"), folder);
    Outcome validated = Outcome.run("validate", "boj-1158", folder.toString());
    assertThat(validated.exit()).isZero();
    assertThat(validated.err()).contains("loop, a symbolic link that loops");
  }
}
