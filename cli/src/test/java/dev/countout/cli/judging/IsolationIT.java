package dev.countout.cli.judging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.judge.Verdict;
import dev.countout.judge.run.Program;
import dev.countout.judge.run.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests what keeps programs apart on every system: their folders, copies, environment and limits.
 */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class IsolationIT {
  @TempDir Path folder;
  private Sources sources;

  @BeforeEach
  void requirePython() {
    Tools.require("python3");
    sources = new Sources(folder);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void eachRunHasAnEmptyFolderAndAShortEnvironment(boolean withoutSandbox) throws IOException {
    String code =
        """
        import os
        assert os.listdir() == [] and os.environ["HOME"] == os.environ["TMPDIR"] == os.getcwd()
        assert "JAVA_TOOL_OPTIONS" not in os.environ and "MY_TOKEN" not in os.environ
        open("output.txt", "w").write("log")
        """;
    Path mine = Path.of(sources.write("output.txt", "mine"));
    List<String> command =
        List.of(
            "env",
            "MY_TOKEN=1",
            "JAVA_TOOL_OPTIONS=-Xss1m",
            "sh",
            "-c",
            "cd \"$0\" && exec \"$@\"",
            folder.toString(),
            Program.JAVA,
            "-jar",
            Path.of("target/cli.jar").toAbsolutePath().toString(),
            "judge",
            "boj-11025",
            "--cases=4",
            "--max-size=9",
            withoutSandbox ? "--no-sandbox" : Tools.sandboxOption(),
            sources.write("a.py", code + Sources.PYTHON));
    assertThat(Program.runTool(command, 120, Run::printed)).startsWith("AC ");
    assertThat(mine).hasContent("mine");
  }

  @Test
  void aClassmatesFileNameChangesNobodysMark() throws IOException {
    sources.write("class/queue.py", Sources.PYTHON);
    sources.write("class/zoe.py", "from queue import Queue\n" + Sources.PYTHON);
    assertThat(Sources.judge(folder + "/class").out()).contains("Accepted: 2 of 2");
  }

  @Test
  void aNamedSourceGetsCopiesOfTheHeadersAndModulesBesideIt() throws IOException {
    Tools.require("gcc");
    sources.write("lib/all.h", "#include \"../rest.h\"\n");
    sources.write("rest.h", Sources.C);
    sources.write("ring/play.py", Sources.PYTHON);
    assertThat(
            Sources.judge(
                    "--no-sanitize",
                    sources.write("a.c", "#include \"lib/all.h\"\n"),
                    sources.write("a.py", "from ring import play\n"))
                .out())
        .contains("a.c: AC", "a.py: AC");
    sources.write("marks.txt", "PRIVATE");
    assertThat(Sources.judge(sources.write("b.c", "#include \"marks.txt\"\n")).out())
        .startsWith("CE ")
        .doesNotContain("PRIVATE");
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
  void eachDefaultLimitIsNamed(String code, Verdict verdict, String message) throws IOException {
    String source = sources.write("a.py", "import os, time\n" + code + "\n" + Sources.PYTHON);
    assertThat(
            Sources.judgeWith("--time-limit 60 --suite", sources.write("1.in", "1 1\n"), source)
                .out())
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
  void garbageAloneDoesNotPassTheMemoryLimitButAFullHeapDoes(String tool, String name, String code)
      throws IOException {
    Tools.require(tool);
    String options = "--memory-limit 200 --time-limit 60 --suite " + sources.write("1.in", "1 1\n");
    assertThat(Sources.judgeWith(options, sources.write(name, code.formatted(10))).out())
        .startsWith("AC ");
    assertThat(Sources.judgeWith(options, sources.write(name, code.formatted(300))).out())
        .startsWith("MLE ")
        .contains("200 MB");
  }
}
