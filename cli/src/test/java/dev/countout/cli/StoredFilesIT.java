package dev.countout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.countout.judge.Tools;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks this build against files that earlier releases wrote. Files that Countout reads must still
 * be read in full. Files that it only writes must keep their names, keys and columns.
 */
@Execution(ExecutionMode.CONCURRENT)
class StoredFilesIT {
  private static final Path STORED = Path.of("src/test/resources/stored");
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "1.0.0/suites/josephus,  boj-1158,  1",
    "1.0.0/suites/balloons,  boj-2346,  2",
    "1.0.0/suites/unshuffle, boj-21315, 1",
    "1.0.0/counterexample,   boj-1158,  1",
    "1.1.0/suites/balloons,  boj-2346,  3",
    "1.1.0/suites/cses-2164, cses-2164, 3",
    "1.1.0/counterexample,   boj-1158,  1"
  })
  void storedCasesAreStillValidAndHaveTheSameAnswers(String name, String problem, int count)
      throws IOException {
    Path suite = STORED.resolve(name);
    Outcome validated = Outcome.run("validate", problem, suite.toString());
    assertThat(validated.exit()).as(validated.out() + validated.err()).isZero();

    List<String> inputs = fileNames(suite).stream().filter(file -> file.endsWith(".in")).toList();
    assertThat(inputs).hasSize(count);
    for (String input : inputs) {
      assertThat(outputOf(Outcome.run("solve", problem, suite.resolve(input).toString())))
          .as(input)
          .isEqualTo(Files.readString(suite.resolve(input.replace(".in", ".out"))));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.0.0/suites/balloons", "1.1.0/suites/balloons"})
  void judgeRunsEveryCaseOfAStoredSuite(String name) throws IOException {
    Path suite = STORED.resolve(name);
    JsonObject results = judgeWrongProgram("balloons", "--suite", suite.toString(), "--keep-going");

    JsonArray cases =
        results.getAsJsonArray("solutions").get(0).getAsJsonObject().getAsJsonArray("cases");
    assertThat(cases).hasSize(fileNames(suite).size() / 2);
  }

  @Test
  void forceRemovesExactlyTheCasesThatAStoredSuiteLists() throws IOException {
    Path stored = STORED.resolve("1.1.0/suites/balloons");
    Path suite = Files.createDirectory(folder.resolve("suite"));
    for (String file : fileNames(stored)) {
      Files.copy(stored.resolve(file), suite.resolve(file));
    }
    Files.copy(stored.resolve(".countout-suite"), suite.resolve(".countout-suite"));
    // The user's own case has a name like those of the generated cases, but is not in the list.
    Files.writeString(suite.resolve("004-trap.in"), "1\n-1\n");
    Path fresh = folder.resolve("fresh");

    generateOneCase(suite);
    generateOneCase(fresh);

    List<String> expected = new ArrayList<>(fileNames(fresh));
    expected.add("004-trap.in");
    assertThat(fileNames(suite)).containsExactlyInAnyOrderElementsOf(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.0.0", "1.1.0"})
  void findStepReadsAStoredJsonOrder(String release) {
    Path order = STORED.resolve(release).resolve("answers/order.json");
    assertThat(outputOf(Outcome.run("find-step", order.toString()))).isEqualTo("3\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1.0.0/answers/order.json       | josephus 7 3             | ''
          1.0.0/answers/large-order.json | josephus 1e18 2 --tail 2 | ''
          1.0.0/answers/seat.json        | josephus 7 3 --survivor  | ''
          1.0.0/answers/turn.json        | josephus 7 3 --when 1    | ''
          1.0.0/answers/turns.json       | josephus 7 3 --turns     | ''
          1.0.0/answers/cycles.json      | josephus 7 3 --cycles    | ''
          1.0.0/answers/period.json      | josephus 7 3 --period    | ''
          1.0.0/answers/shuffles.json    | unshuffle 5 1 3 5 4 2    | ''
          1.0.0/answers/deck.json        | shuffle 5 2 1            | ''
          1.0.0/answers/step.json        | find-step 3 6 2 7 5 1 4  | ''
          1.0.0/answers/answers.json     | query                    | at 7 3 2
          1.1.0/answers/order.json       | josephus 7 3             | ''
          1.1.0/answers/rows.json        | table 5..6 2..3          | ''
          """)
  void jsonAnswersKeepTheirKeysAndValues(String file, String line, String input)
      throws IOException {
    String json = outputOf(Outcome.withInput(input, (line + " --format json").split(" ", -1)));
    assertThat(JsonParser.parseString(json).getAsJsonObject().asMap())
        .containsAllEntriesOf(readJson(STORED.resolve(file)).asMap());
  }

  @ParameterizedTest
  @CsvSource({
    "1.1.0/tables/survivor.csv, table 5..6 2..3",
    "1.1.0/tables/when.csv,     table 5..6 2..3 --when 1",
    "1.1.0/tables/period.csv,   table 5..6 2..3 --period",
    "1.1.0/tables/steps.csv,    table 5..6 --steps primes"
  })
  void tablesKeepTheirColumnsAndRows(String file, String line) throws IOException {
    assertThat(outputOf(Outcome.run(line.split(" ", -1))))
        .isEqualTo(Files.readString(STORED.resolve(file)));
  }

  @Test
  void judgeResultsKeepTheirKeys() throws IOException {
    JsonObject results =
        judgeWrongProgram("josephus", "--seed", "1", "--cases", "2", "--keep-going");
    assertThat(keyPaths("", results))
        .containsAll(keyPaths("", readJson(STORED.resolve("1.1.0/judge.json"))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.0.0", "1.1.0"})
  void aCounterexampleKeepsItsFileNames(String release) throws IOException {
    Path stored = STORED.resolve(release).resolve("counterexample");
    Path saved = folder.resolve("saved");
    judgeWrongProgram("josephus", "--suite", stored.toString(), "--save", saved.toString());
    assertThat(fileNames(saved)).containsAll(fileNames(stored));
  }

  /** Judges a program that prints no answer, and returns the JSON that the judge writes. */
  private JsonObject judgeWrongProgram(String problem, String... options) throws IOException {
    Path json = folder.resolve("results.json");
    List<String> line = new ArrayList<>(List.of("judge", problem, "--json", json.toString()));
    line.addAll(List.of(options));
    line.addAll(List.of("--", JAVA, "-version"));
    Outcome result = Outcome.run(line.toArray(String[]::new));
    assertThat(result.exit()).as(result.err()).isOne();
    return readJson(json);
  }

  private static void generateOneCase(Path suite) {
    Outcome result =
        Outcome.run(
            "generate",
            "balloons",
            "--suite",
            suite.toString(),
            "--seed=1",
            "--cases=1",
            "--force");
    assertThat(result.exit()).as(result.err()).isZero();
  }

  /** Checks that a command succeeded, and returns its standard output. */
  private static String outputOf(Outcome result) {
    assertThat(result.exit()).as(result.err()).isZero();
    return result.out();
  }

  /** Returns the names of the files in a folder, except hidden files. */
  private static List<String> fileNames(Path directory) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> !name.startsWith("."))
          .toList();
    }
  }

  private static JsonObject readJson(Path file) throws IOException {
    return JsonParser.parseString(Files.readString(file)).getAsJsonObject();
  }

  /** Returns the path of every key in a JSON value, such as {@code .solutions[].verdict}. */
  private static Set<String> keyPaths(String prefix, JsonElement value) {
    Set<String> paths = new HashSet<>();
    if (value instanceof JsonObject object) {
      for (String key : object.keySet()) {
        String path = prefix + "." + key;
        paths.add(path);
        paths.addAll(keyPaths(path, object.get(key)));
      }
    } else if (value instanceof JsonArray array) {
      array.forEach(item -> paths.addAll(keyPaths(prefix + "[]", item)));
    }
    return paths;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "homework",
        "steps",
        "boj-1168",
        "boj-21315",
        "cf-792b",
        "kattis-eenymeeny",
        "poj-2886",
        "spoj-danger",
        "uva-305"
      })
  void aStoredProblemFileGivesTheAnswersOfItsStoredSuite(String name) throws IOException {
    storedCasesAreStillValidAndHaveTheSameAnswers(
        "1.2.0/suites/" + name,
        STORED.resolve("1.2.0/problems/" + name + ".problem").toString(),
        3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"potato", "sum"})
  void soDoesAProblemFileWithTheKeysOfRelease13(String name) throws IOException {
    storedCasesAreStillValidAndHaveTheSameAnswers(
        "1.3.0/suites/" + name,
        STORED.resolve("1.3.0/problems/" + name + ".problem").toString(),
        3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.2.0", "1.3.0"})
  void storedFeedbackIsReplacedOrRemoved(String release) throws IOException {
    Tools.require("python3");
    Path feedback = folder.resolve("feedback");
    FileUtils.copyDirectory(STORED.resolve(release + "/feedback").toFile(), feedback.toFile());
    Path students = Files.createDirectory(folder.resolve("class"));
    Files.copy(Path.of("../examples/homework/right.py"), students.resolve("short_array.py"));
    Files.writeString(students.resolve("wraps_once.py"), "(");
    Outcome.run(
        "judge",
        "../examples/homework.problem",
        students.toString(),
        Tools.sandboxOption(),
        "--cases=1",
        "--save=" + feedback);
    assertThat(fileNames(feedback)).containsExactly("wraps_once.py");
    assertThat(fileNames(feedback.resolve("wraps_once.py"))).containsExactly("report.txt");
    assertThat(feedback.resolve("wraps_once.py/report.txt")).content().startsWith("CE ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.0.0", "1.1.0", "1.3.0"})
  void aStoredCounterexampleIsReplaced(String release) throws IOException {
    Path saved = folder.resolve("saved");
    FileUtils.copyDirectory(STORED.resolve(release + "/counterexample").toFile(), saved.toFile());
    Path input = Files.writeString(folder.resolve("1.in"), "2 2\n");
    judgeWrongProgram("josephus", "--suite", input.toString(), "--save", saved.toString());
    assertThat(saved.resolve(".countout-saved")).exists();
  }

  @Test
  void theMarksKeepTheirColumnsAndTheFeedbackItsFiles() throws IOException {
    Tools.require("gcc");
    Tools.require("python3");
    Outcome.run(
        "judge",
        "../examples/homework.problem",
        "../examples/homework",
        Tools.sandboxOption(),
        "--seed=1",
        "--cases=20",
        "--csv=" + folder + "/marks.csv",
        "--json=" + folder + "/judge.json",
        "--save=" + folder + "/feedback");
    assertHasAllOf(STORED.resolve("1.2.0"));
    assertHasAllOf(STORED.resolve("1.3.0"));
  }

  /** Asserts that the marks and feedback in the test's folder have all that a release's have. */
  private void assertHasAllOf(Path stored) throws IOException {
    List<Map<String, String>> old = marks(stored);
    assertThat(marks(folder))
        .zipSatisfy(old, (row, oldRow) -> assertThat(row).containsAllEntriesOf(oldRow));
    assertThat(Files.readString(folder.resolve("marks.csv")))
        .startsWith(Files.readAllLines(stored.resolve("marks.csv")).get(0));
    assertThat(keyPaths("", readJson(folder.resolve("judge.json"))))
        .containsAll(keyPaths("", readJson(stored.resolve("judge.json"))));
    for (String name : fileNames(stored.resolve("feedback"))) {
      Path saved = Path.of("feedback", name);
      assertThat(fileNames(folder.resolve(saved)))
          .hasSameElementsAs(fileNames(stored.resolve(saved)));
      assertThat(folder.resolve(saved).resolve("counterexample.in"))
          .hasSameTextualContentAs(stored.resolve(saved).resolve("counterexample.in"));
    }
  }

  /**
   * Returns the rows of the marks.csv in a folder, without the times and without the folders in
   * notes.
   */
  private static List<Map<String, String>> marks(Path directory) throws IOException {
    String csv =
        Files.readString(directory.resolve("marks.csv"))
            .replaceAll("\\d\\.\\d\\d|\\S*examples/homework/", "");
    return CSVFormat.EXCEL.builder().setHeader().get().parse(new StringReader(csv)).stream()
        .map(CSVRecord::toMap)
        .toList();
  }
}
