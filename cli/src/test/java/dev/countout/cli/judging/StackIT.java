package dev.countout.cli.judging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Outcome;
import dev.countout.judge.run.Platform;
import dev.countout.judge.run.Program;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks that programs get the large stack that online judges give, both when judged and when
 * replayed.
 */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class StackIT {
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
    Sources sources = new Sources(folder);
    String suite = sources.write("1.in", "1 1\n");
    String report =
        Sources.judgeWith(
                "--time-limit 60 --no-sanitize --suite",
                suite,
                sources.write(row.get(1), row.get(2)))
            .out();
    assertThat(report).startsWith("WA ").contains("expected 1, got 42");
    assertThat(sources.replay(report)).isEqualTo("42\n");
  }

  @Test
  void aCommandGetsTheSystemsLimitAndItsArgumentsUntouched() throws IOException {
    String odd = "a  'b' \"$HOME\" * \\ ;";
    String script = "printf '%s|' \"$(ulimit -s)\" \"$@\" > \"$0\"; echo 4";
    Path seen = folder.resolve("seen");
    assertThat(
            Sources.judgeWith("--cases 1 --", "sh", "-c", script, seen.toString(), odd, "").exit())
        .isZero();
    assertThat(seen).hasContent(Platform.current().stackKilobytes() + "|" + odd + "||");
  }

  @Test
  void aScriptWhoseInterpreterIsMissingCannotStart() throws IOException {
    String script = new Sources(folder).write("script", "#!/no/such/interpreter\n");
    assertThat(new File(script).setExecutable(true)).isTrue();
    Outcome result = Sources.judge("--", script);
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains("cannot start");
    assertThat(Sources.judge("--", "sh", "-c", "exit 127").out()).startsWith("RE ");
  }

  @Test
  void aSmallHardLimitIsUsedAndNamedAfterACrash() throws IOException {
    Tools.require("gcc");
    String source = new Sources(folder).write("a.c", DEEP_C);
    String judge =
        "ulimit -s 16384; exec \"$0\" -jar target/cli.jar judge boj-11025 --no-sanitize \"$1\"";
    Process process = new ProcessBuilder("sh", "-c", judge, Program.JAVA, source).start();
    assertThat(process.getInputStream())
        .asString(UTF_8)
        .contains("SIGSEGV", "allows only 16 MB of stack", "(ulimit -s 16384; ");
  }
}
