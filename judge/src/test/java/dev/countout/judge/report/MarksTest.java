package dev.countout.judge.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.countout.judge.Fakes;
import dev.countout.judge.Fakes.FakeRun;
import dev.countout.judge.Findings;
import dev.countout.judge.InputHabits;
import dev.countout.judge.JudgeOptions.StopRule;
import dev.countout.judge.JudgeRules;
import dev.countout.judge.Mark;
import dev.countout.judge.Samples;
import dev.countout.judge.TestSet;
import dev.countout.judge.languages.CommandLine;
import dev.countout.judge.languages.Plan;
import dev.countout.judge.languages.Project;
import dev.countout.judge.languages.Script;
import dev.countout.judge.languages.SourceTree;
import dev.countout.judge.languages.Step;
import dev.countout.judge.run.Platform;
import dev.countout.judge.run.RunSummary.Ending;
import dev.countout.judge.submission.Student;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the tables, the CSV, the JSON and the feedback, from marks that are written by hand. */
class MarksTest {
  private static final JudgeRules RULES =
      Fakes.rules(
          Fakes.problem("input: n | limits: 1 <= n <= 99 | answer: josephus {n} 1 --survivor"));
  private static final TestSet SET = Fakes.set(RULES.problem(), List.of("7", "20", "30"));
  private static final SolutionReport REPORTS = Fakes.reports(RULES, SET, Fakes.LINUX);
  private final Findings right = Fakes.findings(RULES, SET, FakeRun::prints);
  private final Findings wrong =
      Fakes.findings(RULES, SET, n -> FakeRun.prints(Integer.parseInt(n.strip()) > 7 ? "0" : n));

  @TempDir Path folder;

  private static Findings compileError(String file, String messages) {
    Project project = new Project(SourceTree.ofFile(file, Path.of(file)), file);
    Plan plan =
        new Plan(
            List.of(new Step.Fail(messages)), new CommandLine(List.of()), Map.of(), Map.of(), "");
    return new Findings.CompileError(
        new Script(Optional.of(project), "", plan), messages, InputHabits.USUAL);
  }

  private static String row(Mark mark) {
    return MarksCsv.of(SET, List.of(mark)).split("\r\n", -1)[1];
  }

  @Test
  void theTableHasARowForEachStudent() {
    List<Mark> marks =
        List.of(
            Fakes.mark("ada.c", right),
            Fakes.mark("bo.c", wrong),
            Fakes.mark("cy.c", compileError("cy.c", "cy.c:1:1: error: oops")),
            Fakes.mark("di", new Findings.Skipped("there is no file to judge")));
    assertThat(MarksTable.lines(SET, marks))
        .containsExactly(
            "Student  Verdict  Passed  Slowest  Smallest failure",
            "ada      AC          3/3   0.01 s",
            "bo       WA          1/3   0.01 s  8",
            "cy       CE          0/3        -  line 1:1: error: oops",
            "di       SKIPPED     0/3        -  there is no file to judge",
            "",
            "Accepted: 1 of 4 students, seed 1.");
  }

  @Test
  void equalNamesGetTheirIdsAndAChoiceItsFile() {
    Mark best =
        new Mark(
            new Student("Ada", "1", "", "a"),
            "Ada_1/src/hw.py",
            "",
            3,
            List.of("cannot unpack a.zip"),
            right);
    Mark other = new Mark(new Student("Ada", "9", "", "b"), "Ada_9/hw.py", "", 1, List.of(), right);
    assertThat(MarksTable.lines(SET, List.of(best, other)))
        .startsWith(
            "Student  Id  File                  Verdict  Passed  Slowest  Smallest failure",
            "Ada      1   src/hw.py, best of 3  AC          3/3   0.01 s  cannot unpack a.zip",
            "Ada      9                         AC          3/3   0.01 s");
    assertThat(MarksCsv.of(SET, List.of(best)))
        .isEqualTo(
            """
            \uFEFFname,verdict,passed,total,slowest_seconds,smallest_failing_input,note,student,id\r
            Ada_1/src/hw.py,AC,3,3,0.01,,"cannot unpack a.zip; best of 3",Ada,1\r
            """);
    assertThat(REPORTS.lines(best, Optional.empty()))
        .contains("The file that was judged is Ada_1/src/hw.py, the best of 3.");
  }

  @Test
  void aLongNameIsNeverCut() {
    String name = "long name ".repeat(9);
    assertThat(MarksTable.lines(SET, List.of(Fakes.mark(name + "/main.c", right))).get(1))
        .startsWith(name + "  AC ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "=1+1.c | '=1+1.c",
        "a;b.c | \"a;b.c\"",
        "123456789012 | '123456789012",
        "\u1100\u1175\u11b7.c | 김.c"
      })
  void aCellStaysTextInExcel(String name, String cell) {
    assertThat(row(Fakes.mark(name, wrong))).startsWith(cell + ",WA,1,3,0.01,8,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a.c    | a.c: In function 'main':~a.c:2:3: warning: implicit~    puts("error: ");~a.c:(.text+0x1): undefined reference to 'scanf_s'~collect2: error: ld returned 1 exit status | undefined reference to 'scanf_s'
          a.py   | Traceback:~  File "a.py"~    print("error: "~SyntaxError: never closed | SyntaxError: never closed
          a.js   | a.js:1~console.error(~SyntaxError: Unexpected end                      | SyntaxError: Unexpected end
          a.go   | # command-line-arguments~a.go:3:5: undefined: x                        | line 3:5: undefined: x
          a.rs   | warning: unused~error[E0425]: no x~error: aborting                     | error[E0425]: no x
          a.java | no class has a main method                                             | no class has a main method
          """)
  void theNoteOnACompileErrorNamesTheCause(String file, String messages, String cause) {
    assertThat(
            new MarkRow(Fakes.mark(file, compileError(file, messages.replace('~', '\n'))), 3)
                .remarks())
        .containsExactly(cause);
  }

  @Test
  void theNoteSaysWhenOnlyTheEndingWasWrongOrCasesDidNotRun() {
    Mark waits =
        Fakes.mark(
            "a.py",
            Fakes.findings(RULES, SET, n -> FakeRun.exits(1, n + "Press Enter", "EOFError")));
    assertThat(row(waits)).contains("its output was right before it failed, on 3 cases");
    assertThat(MarksTable.lines(SET, List.of(waits)).get(1)).contains("its output was right");
    TestSet many = Fakes.set(RULES.problem(), Collections.nCopies(20, "1"));
    Findings loops =
        Fakes.findings(
            RULES, many, StopRule.REPEATED_TIMEOUTS, any -> FakeRun.stopped(Ending.PROCESSOR_TIME));
    assertThat(MarksCsv.of(many, List.of(Fakes.mark("a.c", loops))))
        .contains("a.c,TLE,0,20,", "10 cases did not run");
  }

  @Test
  void theNoteQuotesTheExceptionBehindARuntimeError() {
    Mark mark =
        Fakes.mark(
            "a.py",
            Fakes.findings(
                RULES,
                SET,
                n -> FakeRun.exits(1, "", "Traceback:\n  File a.py\nImportError: no last\n")));
    assertThat(row(mark)).contains(",ImportError: no last,");
    assertThat(MarksTable.lines(SET, List.of(mark)).get(1)).endsWith("ImportError: no last");
  }

  @Test
  void aFewSolutionsAreComparedCaseByCase() {
    List<Mark> marks =
        List.of(
            Fakes.mark("right.c", right),
            Fakes.mark("wrong.c", wrong),
            Fakes.mark("broken.c", compileError("broken.c", "oops")));
    assertThat(String.join("\n", CaseTable.lines(REPORTS, marks)))
        .containsPattern("001-own +7 +AC +\\S+ +AC +\\S+ +-\n")
        .contains(
            "right.c: AC",
            "wrong.c: WA, seed 1. It passed 1 of 3 cases, and first failed on 002-",
            "broken.c: CE",
            "oops");
  }

  @Test
  void theJsonHasEachCase() {
    assertThat(ResultsJson.of(RULES.problem(), SET, List.of(Fakes.mark("bo.c", wrong))))
        .startsWith(
            "{\"problem\":\"a.problem\",\"seed\":1,\"solutions\":[{\"name\":\"bo.c\",\"verdict\":\"WA\",\"timeLimit\":0.1,")
        .endsWith(
            "{\"name\":\"003-own\",\"verdict\":\"WA\",\"seconds\":0.01,\"peakBytes\":null}],\"student\":\"bo\",\"id\":\"bo\"}]}\n");
  }

  @Test
  void macOsExplainsItsMissingHeader() {
    Mark mark =
        Fakes.mark("a.cpp", compileError("a.cpp", "fatal error: 'bits/stdc++.h' file not found"));
    Platform mac = new Platform(Platform.Os.MAC, 8192, List.of(), false);
    assertThat(Fakes.reports(RULES, SET, mac).lines(mark, Optional.empty()))
        .anyMatch(line -> line.startsWith("On macOS"));
    assertThat(REPORTS.lines(mark, Optional.empty()))
        .noneMatch(line -> line.startsWith("On macOS"));
  }

  private List<String> saved() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .skip(1)
          .map(file -> folder.relativize(file).toString().replace('\\', '/'))
          .sorted()
          .toList();
    }
  }

  private void save(Mark... marks) {
    Feedback.save(folder.toString(), List.of(marks), REPORTS);
  }

  @Test
  void eachFailureGetsAFolderThatDoesNotOutliveTheMistake() throws IOException {
    save(
        Fakes.mark("ada.c", right),
        Fakes.mark("bo/src/a.c", wrong),
        Fakes.mark("cy.c", compileError("cy.c", "?")),
        Fakes.mark("di.py", wrong));
    assertThat(folder.resolve("ada.c")).doesNotExist();
    assertThat(folder.resolve("bo/src/a.c/counterexample.in")).hasContent("8");
    assertThat(folder.resolve("bo/src/a.c/report.txt"))
        .content()
        .startsWith("WA ")
        .contains("Replay it:");
    assertThat(folder.resolve("cy.c/report.txt")).content().startsWith("CE ");

    Samples.write(folder, "cy.c/counterexample.in", "the teacher's own");
    save(Fakes.mark("bo.py", right), Fakes.mark("cy.c", right));
    assertThat(saved())
        .containsExactly(
            "cy.c",
            "cy.c/counterexample.in",
            "di.py",
            "di.py/counterexample.in",
            "di.py/counterexample.out",
            "di.py/report.txt");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ada.c/report.txt", "ada.c/counterexample.out", "ada.c"})
  void aFileInTheWayIsKeptAndTheOthersGetTheirFeedback(String file) {
    Samples.write(folder, file, "AC is my favourite essay");
    assertThatThrownBy(() -> save(Fakes.mark("ada.c", wrong), Fakes.mark("bo.c", wrong)))
        .hasMessageContaining("ada.c");
    assertThat(folder.resolve(file)).hasContent("AC is my favourite essay");
    assertThat(folder.resolve("bo.c/report.txt")).exists();
  }

  @Test
  void aSavedCaseReplacesOnlyAnEarlierOne() {
    Samples.write(
        folder, "mine/counterexample.in", "5\n", "mine/counterexample.out", "I think 4\n");
    assertThatThrownBy(() -> SavedCase.save(folder + "/mine", RULES.problem(), wrong))
        .hasMessageContaining("Countout did not write");
    assertThat(folder.resolve("mine/counterexample.in")).hasContent("5");

    JudgeRules other = Fakes.rules(Fakes.problem("boj-1158"));
    SavedCase.save(
        folder + "/found",
        other.problem(),
        Fakes.findings(other, Fakes.set(other.problem(), List.of("1 1")), FakeRun::prints));
    SavedCase.save(folder + "/found", RULES.problem(), wrong);
    assertThat(folder.resolve("found/counterexample.in")).hasContent("8");
  }

  @ParameterizedTest
  @CsvSource({
    ".DS_Store, '', true",
    "bo/report.txt, SKIPPED (not judged): no file, true",
    "bo.py/my-note.txt, see me, true",
    "report.txt, an essay, false",
    "bo.py/hw.py, '', false",
    "bo.py/hw.zip, '', false"
  })
  void aFolderForFeedbackIsToldFromAStudentsFolder(String file, String text, boolean isFeedback) {
    Samples.write(folder, file, text);
    assertThat(Feedback.mayBeIn(folder)).isEqualTo(isFeedback);
  }
}
