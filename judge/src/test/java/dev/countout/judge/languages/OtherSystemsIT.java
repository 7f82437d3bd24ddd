package dev.countout.judge.languages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.countout.judge.Judging;
import dev.countout.judge.Tools;
import dev.countout.judge.run.Platform;
import dev.countout.queries.io.BadInput;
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

/** Tests systems and compilers that may not be available. Shell scripts simulate the compilers. */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class OtherSystemsIT {
  @TempDir Path folder;
  private Judging judging;

  @BeforeEach
  void prepare() {
    judging = new Judging(folder);
  }

  /** Installs a tool, as the only one on the PATH of a system. Only the sample, 7 3, is run. */
  private void install(Platform.Os os, String name, String script) {
    judging.write("tools/" + name, "#!/bin/sh\n" + script + "\n").cases(1, 50);
    assertThat(folder.resolve("tools/" + name).toFile().setExecutable(true)).isTrue();
    judging.on(
        new Platform(os, os == Platform.Os.WINDOWS ? 0 : 8192, List.of(folder + "/tools"), false));
  }

  /** Returns a fake compiler: a script that writes {@code program} to the file named after -o. */
  private static String compilerOf(String program) {
    return "while [ \"$1\" != -o ]; do shift; done; printf '#!/bin/sh\\n"
        + program
        + "' > \"$2\"; chmod +x \"$2\"";
  }

  @ParameterizedTest
  @CsvSource({"kotlinc.bat, a.kt", "g++.exe, a.cpp", "python.exe, a.py"})
  void compilersAreFoundUnderTheirWindowsNames(String tool, String source) {
    install(Platform.Os.WINDOWS, tool, "echo this is " + tool + "; exit 1");
    install(Platform.Os.WINDOWS, tool.replaceFirst("\\..*", ""), "echo this is for Unix; exit 1");
    assertThat(judging.source(source, "")).startsWith("CE ").contains("this is " + tool);
  }

  @ParameterizedTest
  @ValueSource(strings = {"exit 1", "program='exit 1'"})
  void sanitizersThatDoNotBuildOrStartGetOneLine(String whenSanitizing) {
    install(
        Platform.Os.LINUX,
        "gcc",
        "program='echo 4'; case $* in *-fsanitize*) "
            + whenSanitizing
            + ";; esac; "
            + compilerOf("'\"$program\"'"));
    assertThat(judging.sanitized().source("a.c", "")).startsWith("AC ");
    assertThat(judging.source("b.c", "")).startsWith("AC ");
    assertThat(judging.notes()).hasLineCount(1).contains("sanitizers do not work here");
  }

  @Test
  void aMissingCompilerIsAnErrorForOneSourceButIsSkippedInAClass() {
    install(Platform.Os.LINUX, "go", compilerOf("echo 4"));
    assertThatThrownBy(() -> judging.source("class/a.kt", ""))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("kotlinc is not installed");
    assertThat(judging.write("class/b.go", "package main").verdicts("class"))
        .containsExactly("a.kt SKIPPED", "b.go AC");
  }

  @Test
  void kotlincWorksBehindAShim() {
    Tools.require("kotlinc");
    Platform real = Platform.current();
    Path kotlinc = real.find(List.of("kotlinc")).orElseThrow();
    // conda's kotlinc needs CONDA_PREFIX, and any other ignores it.
    install(
        Platform.Os.LINUX,
        "kotlinc",
        "CONDA_PREFIX='" + kotlinc.getParent().getParent() + "' exec '" + kotlinc + "' \"$@\"");
    judging.on(
        new Platform(
            real.os(),
            real.stackKilobytes(),
            List.of(folder + "/tools", "/usr/bin", "/bin"),
            Tools.hasSandbox()));
    assertThat(judging.source("a.kt", "fun main() = println(4)")).startsWith("AC ");
  }

  @Test
  void nodeIsNotLeftToLookForOpenSslsSettings() {
    install(Platform.Os.LINUX, "node", "[ \"$OPENSSL_CONF\" = /dev/null ] && echo 4");
    assertThat(judging.source("a.js", "")).startsWith("AC ");
  }
}
