package dev.countout.judge.run;

import static dev.countout.judge.Samples.PYTHON;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.countout.judge.Judging;
import dev.countout.judge.Tools;
import dev.countout.judge.Verdict;
import dev.countout.queries.io.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests the folder, the memory, the files, the processes and the stack that a program gets. */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class LimitsIT {
  // Each program recurses far past its language's usual stack, and prints 42 under ONLINE_JUDGE.
  private static final String DEEP_C =
      """
      #include <stdio.h>
      int deep(int n) { volatile char frame[256] = {0}; return n ? deep(n - 1) + frame[0] : ONLINE_JUDGE + 41; }
      int main(void) { getchar(); printf("%d\\n", deep(200000)); return 0; }
      """;
  private static final String DEEP_JAVA =
      """
      class Main {
        static int deep(int n) { return n > 0 ? deep(n - 1) : Boolean.getBoolean("ONLINE_JUDGE") ? 42 : 0; }
        public static void main(String[] a) throws Exception { System.in.read(); System.out.println(deep(5000000)); }
      }
      """;
  private static final String DEEP_JAVASCRIPT =
      "require('fs').readFileSync(0); const deep = n => n ? deep(n - 1) + 0 : 42; console.log(deep(300000));";

  @TempDir Path folder;
  private Judging judging;

  @BeforeEach
  void prepare() {
    Tools.require("python3");
    judging = new Judging(folder).inputs("1 1").timeLimit(60).verdictOnly();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          kept = [b'x' * 10**8 for _ in range(23)]; time.sleep(2)                      | MLE | over 2048 MB
          f = open('big', 'wb'); f.seek(2**28 - 1); f.write(b'xx'); f.close()          | OLE | limit of 256 MB
          [os.fork() or (time.sleep(3), os._exit(0)) for _ in range(150)]; time.sleep(3) | RE  | over 100 processes
          """)
  void eachDefaultLimitIsNamed(String code, Verdict verdict, String message) {
    assertThat(judging.source("a.py", "import os, time\n" + code + "\n" + PYTHON))
        .startsWith(verdict + " ")
        .contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          java | A.java | class A { public static void main(String[] a) { var kept = new int[%d][]; for (int i = 0; i < 300; i++) kept[i %% kept.length] = new int[1 << 18]; System.out.println(1); } }
          node | a.js   | const kept = []; for (let i = 0; i < 3000; i++) kept[i %% (%d * 10)] = new Array(12000).fill(0.5); console.log(1);
          """)
  void garbageAloneDoesNotPassTheMemoryLimitButAFullHeapDoes(
      String tool, String name, String code) {
    Tools.require(tool);
    assertThat(judging.memoryLimit(200).source(name, code.formatted(10))).startsWith("AC ");
    assertThat(judging.source(name, code.formatted(300))).startsWith("MLE ").contains("200 MB");
  }

  @Test
  void memoryIsReportedAndMayBeLimited() {
    String hungry = "import time\nheld = b'x' * (100 << 20)\ntime.sleep(0.1)\n" + PYTHON;
    assertThat(judging.source("a.py", hungry)).containsPattern("Memory peaked at 1\\d\\d MB");
    assertThat(judging.memoryLimit(64).source("a.py", hungry))
        .startsWith("MLE ")
        .contains("over 64 MB");
  }

  @Test
  void memoryThatForkedChildrenShareIsCountedOnce() {
    String forks =
        """
      import os, time
      held = b'x' * (100 << 20)
      for child in range(3):
          if os.fork() == 0:
              %s
              time.sleep(0.4)
              os._exit(0)
      for child in range(3): os.wait()
      """;

    assertThat(judging.memoryLimit(200).source("a.py", forks.formatted("pass") + PYTHON))
        .startsWith("AC ");
    assertThat(
            judging.source(
                "b.py", forks.formatted("own = b'y' * (70 << 20); time.sleep(2)") + PYTHON))
        .startsWith("MLE ");
  }

  static Stream<List<String>> programs() {
    return Stream.of(
        List.of("gcc", "a.c", DEEP_C),
        List.of("java", "Main.java", DEEP_JAVA),
        List.of("node", "a.js", DEEP_JAVASCRIPT));
  }

  @ParameterizedTest
  @MethodSource("programs")
  void deepRecursionGetsToItsAnswer(List<String> row) throws IOException {
    Tools.require(row.get(0));
    String report = judging.source(row.get(1), row.get(2));
    assertThat(report).startsWith("WA ").contains("expected 1, got 42");
    assertThat(judging.replay(report)).isEqualTo("42\n");
  }

  @Test
  void aCommandGetsTheSystemsLimitAndItsArgumentsUntouched() {
    String odd = "a  'b' \"$HOME\" * \\ ;";
    String script = "printf '%s|' \"$(ulimit -s)\" \"$@\" > \"$0\"; echo 1";
    Path seen = folder.resolve("seen");
    assertThat(judging.command("sh", "-c", script, seen.toString(), odd, "")).startsWith("AC ");
    assertThat(seen).hasContent(Platform.current().stackKilobytes() + "|" + odd + "||");
  }

  @Test
  void aCommandThatCannotStartIsAnErrorAndNotAVerdict() {
    judging.write("script", "#!/no/such/interpreter\n");
    assertThat(folder.resolve("script").toFile().setExecutable(true)).isTrue();
    for (String name : List.of("script", "missing")) {
      assertThatThrownBy(() -> judging.command(folder + "/" + name))
          .isInstanceOf(BadInput.class)
          .hasMessageContaining("cannot start");
    }
    assertThat(judging.command("sh", "-c", "exit 127")).startsWith("RE ");
  }
}
