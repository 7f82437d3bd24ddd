package dev.countout.cli.judging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that undefined behaviour in C and C++ is reported, and never changes a verdict. */
@EnabledOnOs(OS.LINUX)
@Isolated // Shrinking has a few seconds, which other tests must not take away.
class SanitizersIT {
  private static final String ONE_TOO_SHORT =
      Sources.cWith("static volatile char seen[64]; seen[n] = 1;");

  @TempDir Path folder;

  private Outcome judge(String options, String name, String code) throws IOException {
    Tools.require("g++");
    return Sources.judgeWith(
        "--cases 5 --max-size 64" + options, new Sources(folder).write(name, code));
  }

  @Test
  void anArrayOneTooShortIsAcceptedWithAWarning() throws IOException {
    Outcome result = judge("", "my file.c", ONE_TOO_SHORT);
    assertThat(result.exit()).isZero();
    assertThat(result.out())
        .startsWith("AC ")
        .contains("my file.c:6: index 64 out of bounds", "N = 64:\n  64 1\n");
    assertThat(new Sources(folder).replay(result.out())).contains("runtime error: index 64");
    assertThat(judge(" --no-sanitize", "a.c", ONE_TOO_SHORT).out())
        .startsWith("AC ")
        .doesNotContain("Warning");
  }

  @Test
  void aFindingInTheLibraryNamesTheUsersLine() throws IOException {
    String code =
        "#include <algorithm>\n"
            + Sources.cWith("int* a = new int[1](); if (n > 20) std::reverse(a, a + 2);");
    assertThat(judge("", "a.cpp", code).out())
        .startsWith("AC ")
        .contains("a.cpp:7: access outside", "N = 21:");
  }

  @Test
  void aWrongAnswerShowsTheLineOfItsUndefinedBehaviour() throws IOException {
    assertThat(
            judge("", "a.c", Sources.cWith("volatile int big = 2000000000; s = big + big;")).out())
        .startsWith("WA ")
        .contains("a.c:6: signed integer overflow");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "volatile char* leak = malloc(99); *leak = 1; leak = 0;",
        "if (SANITIZED && n > 7) deep(0);",
        "if (SANITIZED && n > 7) *(volatile char*) malloc(1L << 50) = 1;"
      })
  void aLeakOrRunningOutOfMemoryIsNotReported(String statement) throws IOException {
    String helpers =
        """
        #include <stdlib.h>
        #ifdef __SANITIZE_ADDRESS__
        #define SANITIZED 1
        #else
        #define SANITIZED 0
        #endif
        int deep(int d) { volatile char frame[1 << 16]; frame[d & 1] = 0; return deep(d + 1) + frame[0]; }
        """;
    Outcome result = judge("", "a.c", helpers + Sources.cWith(statement));
    assertThat(result.out()).startsWith("AC ").doesNotContain("Warning");
    assertThat(result.err()).isEmpty();
  }

  @Test
  void anIndexPastAVectorsSizeButWithinItsCapacityGetsAWarning() throws IOException {
    String code =
        "#include <vector>\n"
            + Sources.cWith("std::vector<int> v(n); v.pop_back(); volatile int gone = v[n - 1];");
    assertThat(judge("", "a.cpp", code).out())
        .startsWith("AC ")
        .contains("a.cpp:7: access outside a container");
  }

  @ParameterizedTest
  @ValueSource(strings = {"throw 1;", "assert(n < 0);"})
  void anotherAbortIsNotCalledUndefinedBehaviour(String statement) throws IOException {
    assertThat(judge("", "a.cpp", "#include <cassert>\n" + Sources.cWith(statement)).out())
        .startsWith("RE ")
        .doesNotContain("Undefined behaviour");
  }

  @Test
  void aPlainInlineFunctionInCDoesNotTurnTheSanitizersOff() throws IOException {
    Outcome result =
        judge(
            "",
            "a.c",
            "inline int same(int x) { return x; }\n"
                + ONE_TOO_SHORT.replace("s + 1", "same(s) + 1"));
    assertThat(result.out()).contains("a.c:7: index 64 out of bounds");
    assertThat(result.err()).isEmpty();
  }

  @Test
  void aSourceThatFailsOnlyWithTheSanitizersDoesNotBlameTheCompiler() throws IOException {
    assertThat(judge("", "a.c", "#ifdef __SANITIZE_ADDRESS__\n#error\n#endif\n" + Sources.C).err())
        .contains("a.c does not build or start with the sanitizers")
        .doesNotContain("do not work here");
  }
}
