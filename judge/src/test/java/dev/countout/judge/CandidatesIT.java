package dev.countout.judge;

import static dev.countout.judge.Samples.MAIN_C;
import static dev.countout.judge.Samples.MAIN_JAVA;
import static dev.countout.judge.Samples.MAIN_PY;
import static dev.countout.judge.Samples.PYTHON;
import static dev.countout.judge.Samples.RING_C;
import static dev.countout.judge.Samples.RING_H;
import static dev.countout.judge.Samples.RING_JAVA;
import static dev.countout.judge.Samples.RING_PY;
import static dev.countout.judge.Samples.WRONG;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Tests that each student of a class is marked by the right program, built from the right files.
 */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class CandidatesIT {
  @TempDir Path folder;
  private Judging judging;

  @BeforeEach
  void prepare() {
    Tools.require("python3");
    Tools.require("gcc");
    Tools.require("node");
    judging = new Judging(folder);
  }

  @Test
  void aProgramGetsTheFilesThatItNeedsAndNoOthers() {
    judging.write(
        "c/c/src/main.c",
        MAIN_C,
        "c/c/src/ring.c",
        RING_C + "#ifdef TEST\nint main(void) {}\n#endif\n",
        "c/c/include/ring.h",
        RING_H,
        "c/c/src/broken.c",
        "?",
        "c/c/src/old.c",
        "int last(int n, int k) { return 0; }",
        "c/js/main.js",
        "console.log(require('./lib/ring')(...require('fs').readFileSync(0, 'utf8').split(' ').map(Number)));",
        "c/js/lib/ring.js",
        "const f = module.exports = (n, k) => n == 1 ? 1 : (f(n - 1, k) + k - 1) % n + 1;",
        "c/js/node_modules/a/index.js",
        "",
        "c/package/app/__init__.py",
        "",
        "c/package/app/__main__.py",
        MAIN_PY.replace("from ring", "from .ring"),
        "c/package/app/ring.py",
        RING_PY,
        "c/subfolder/app/main.py",
        MAIN_PY.replace("from ring", "from app.ring"),
        "c/subfolder/app/ring.py",
        RING_PY,
        "c/subfolder/tests/check.py",
        "import app.main");

    assertThat(judging.verdicts("c")).hasSize(4).allMatch(row -> row.endsWith(" AC"));
  }

  @Test
  void theBestProgramCountsUnlessMainChooses() {
    judging
        .verdictOnly()
        .write(
            "c/hal/hw.py",
            PYTHON,
            "c/hal/old.py",
            WRONG + "#".repeat(200),
            "c/ada/demo.py",
            "import old",
            "c/ada/old.py",
            "print(4)",
            "c/bo/Main.java",
            "class Main { public static void main(String[] a) {} }",
            "c/bo/App.java",
            MAIN_JAVA,
            "c/bo/Ring.java",
            RING_JAVA);
    assertThat(judging.markClass("c"))
        .map(
            mark ->
                mark.name() + " " + mark.cases().passed().size() + ", best of " + mark.candidates())
        .containsExactly(
            "ada/demo.py 1, best of 2", "bo/App.java 3, best of 2", "hal/hw.py 3, best of 2");
    assertThat(judging.main("old.py").verdicts("c"))
        .containsExactly("ada/old.py WA", "bo/App.java AC", "hal/old.py WA");
  }

  @Test
  void theTeachersSolutionIsNobodysProgramButTheTeachersMainIsEverybodys() {
    for (String student : List.of("ada", "bo", "cy")) {
      judging.write(
          "c/" + student + "/tests/reference.py", PYTHON, "c/" + student + "/main.py", MAIN_PY);
    }
    judging.write(
        "c/ada/ring.py",
        RING_PY,
        "c/bo/ring.py",
        "last = max",
        "c/cy/ring.py",
        "last = min",
        "c/di.py",
        PYTHON);
    assertThat(judging.verdictOnly().verdicts("c"))
        .containsExactly("ada/main.py AC", "bo/main.py WA", "cy/main.py WA", "di.py AC");
    assertThat(judging.notes()).containsOnlyOnce("tests/reference.py");
  }

  @Test
  void aStudentWithTooManyProgramsIsAskedForMain() {
    Tools.require("go");
    IntStream.range(0, 31)
        .forEach(i -> judging.write("c/ada/" + i + ".go", "package other; func main() {}"));
    assertThat(judging.verdicts("c")).containsExactly("ada SKIPPED");
    assertThat(judging.notes()).contains("30 of 31", "--main");
  }

  @Test
  void aClassmatesFileNameChangesNobodysMark() {
    judging.write("c/queue.py", PYTHON, "c/zoe.py", "from queue import Queue\n" + PYTHON);
    assertThat(judging.verdicts("c")).containsExactly("queue.py AC", "zoe.py AC");
  }

  @Test
  void aReplayRunsFromTheStudentsFolder() throws IOException {
    judging
        .inputs("1 1")
        .verdictOnly()
        .write(
            "c/ada/src/edu/App.java",
            MAIN_JAVA,
            "c/ada/src/edu/Ring.java",
            RING_JAVA.replace("? 1", "? 42"));
    assertThat(
            Samples.replay(folder.resolve("c/ada"), judging.report(judging.markClass("c").get(0))))
        .isEqualTo("42\n");
  }
}
