package dev.countout.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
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
      Samples.cWith("static volatile char seen[64]; seen[n] = 1;");

  @TempDir Path folder;
  private Judging judging;

  @BeforeEach
  void prepare() {
    Tools.require("g++");
    judging = new Judging(folder);
  }

  private String judge(String name, String code) {
    return judging.sanitized().cases(5, 64).source(name, code);
  }

  @Test
  void anArrayOneTooShortIsAcceptedWithAWarning() throws IOException {
    String result = judge("my file.c", ONE_TOO_SHORT);

    assertThat(result)
        .startsWith("AC ")
        .contains("my file.c:6: index 64 out of bounds", "N = 64:\n  64 1\n");
    assertThat(judging.replay(result)).contains("runtime error: index 64");
    assertThat(new Judging(folder).cases(5, 64).source("a.c", ONE_TOO_SHORT))
        .startsWith("AC ")
        .doesNotContain("Warning");
  }

  @Test
  void aFindingInTheLibraryNamesTheUsersLine() {
    String code =
        "#include <algorithm>\n"
            + Samples.cWith("int* a = new int[1](); if (n > 20) std::reverse(a, a + 2);");
    assertThat(judge("a.cpp", code))
        .startsWith("AC ")
        .contains("a.cpp:7: access outside", "N = 21:");
  }

  @Test
  void aWrongAnswerShowsTheLineOfItsUndefinedBehaviour() {
    assertThat(judge("a.c", Samples.cWith("volatile int big = 2000000000; s = big + big;")))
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
  void aLeakOrRunningOutOfMemoryIsNotReported(String statement) {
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
    String result = judge("a.c", helpers + Samples.cWith(statement));
    assertThat(result).startsWith("AC ").doesNotContain("Warning");
    assertThat(judging.notes()).isEmpty();
  }

  @Test
  void anIndexPastAVectorsSizeButWithinItsCapacityGetsAWarning() {
    String code =
        "#include <vector>\n"
            + Samples.cWith("std::vector<int> v(n); v.pop_back(); volatile int gone = v[n - 1];");
    assertThat(judge("a.cpp", code))
        .startsWith("AC ")
        .contains("a.cpp:7: access outside a container");
  }

  @ParameterizedTest
  @ValueSource(strings = {"throw 1;", "assert(n < 0);"})
  void anotherAbortIsNotCalledUndefinedBehaviour(String statement) {
    assertThat(judge("a.cpp", "#include <cassert>\n" + Samples.cWith(statement)))
        .startsWith("RE ")
        .doesNotContain("Undefined behaviour");
  }

  @Test
  void aPlainInlineFunctionInCDoesNotTurnTheSanitizersOff() {
    String result =
        judge(
            "a.c",
            "inline int same(int x) { return x; }\n"
                + ONE_TOO_SHORT.replace("s + 1", "same(s) + 1"));
    assertThat(result).contains("a.c:7: index 64 out of bounds");
    assertThat(judging.notes()).isEmpty();
  }

  @Test
  void aSourceThatFailsOnlyWithTheSanitizersDoesNotBlameTheCompiler() {
    judge("a.c", "#ifdef __SANITIZE_ADDRESS__\n#error\n#endif\n" + Samples.C);
    assertThat(judging.notes())
        .contains("a.c does not build or start with the sanitizers")
        .doesNotContain("do not work here");
  }
}
