package dev.countout.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Outcome;
import dev.countout.cli.judging.Sources;
import dev.countout.cli.shell.Command;
import dev.countout.judge.run.Platform;
import dev.countout.queries.text.Arguments;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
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
 * Tests the judge with operating systems and compilers that may not be available. Shell scripts
 * simulate the compilers.
 */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class OtherSystemsIT {
  /** A program that is right on the sample, which is the only case that these tests run. */
  private static final String PRINTS_FOUR = "echo 4";

  @TempDir Path folder;

  private String write(String name, String text) throws IOException {
    return new Sources(folder).write(name, text);
  }

  private void install(String name, String script) throws IOException {
    assertThat(new File(write("tools/" + name, "#!/bin/sh\n" + script + "\n")).setExecutable(true))
        .isTrue();
  }

  /**
   * Returns a fake compiler: a script that writes {@code program} to the file named after {@code
   * -o}.
   */
  private static String compilerOf(String program) {
    return "while [ \"$1\" != -o ]; do shift; done; printf '#!/bin/sh\\n"
        + program
        + "' > \"$2\"; chmod +x \"$2\"";
  }

  private Outcome judge(Platform.Os os, String... operands) {
    Platform platform =
        new Platform(
            os,
            os == Platform.Os.WINDOWS ? 0 : 8192,
            List.of(folder + "/tools"),
            /* sandboxed= */ false);
    Command command = new JudgeCommand(() -> platform);
    List<String> words =
        Stream.concat(Stream.of("boj-11025", "--cases", "1", "--no-sandbox"), Stream.of(operands))
            .toList();
    return Outcome.run(shell -> command.run(Arguments.parse(words, command.options()), shell));
  }

  @ParameterizedTest
  @CsvSource({"kotlinc.bat, a.kt", "g++.exe, a.cpp", "python.exe, a.py"})
  void compilersAreFoundUnderTheirWindowsNames(String tool, String source) throws IOException {
    install(tool, "echo this is " + tool + "; exit 1");
    install(tool.replaceFirst("\\..*", ""), "echo this is for Unix; exit 1");
    assertThat(judge(Platform.Os.WINDOWS, write(source, "")).out())
        .startsWith("CE ")
        .contains("this is " + tool);
  }

  @Test
  void macOsExplainsItsMissingHeader() throws IOException {
    install("g++", "echo \"fatal error: 'bits/stdc++.h' file not found\" >&2; exit 1");
    assertThat(judge(Platform.Os.MAC, write("a.cpp", "")).out())
        .startsWith("CE ")
        .contains("On macOS");
  }

  @Test
  void macOsHasItsOwnSignalNumbers() {
    assertThat(judge(Platform.Os.MAC, "--", "sh", "-c", "kill -10 $$").out())
        .contains("killed by SIGBUS");
    assertThat(judge(Platform.Os.LINUX, "--", "sh", "-c", "kill -10 $$").out())
        .startsWith("RE ")
        .doesNotContain("SIGBUS");
  }

  @Test
  void goGetsTwoMoreSecondsAndMustBeInPackageMain() throws IOException {
    install("go", compilerOf(PRINTS_FOUR));
    assertThat(judge(Platform.Os.LINUX, write("a.go", "// package x\npackage main")).out())
        .startsWith("AC ")
        .contains("3 s allowed");
    assertThat(judge(Platform.Os.LINUX, write("b.go", "/* main */ package circle")).out())
        .startsWith("CE ")
        .contains("must be in package main");
  }

  @ParameterizedTest
  @ValueSource(strings = {"exit 1", "program='exit 1'"})
  void sanitizersThatDoNotBuildOrStartGetOneLine(String whenSanitizing) throws IOException {
    install(
        "gcc",
        "program='echo 4'; case $* in *-fsanitize*) "
            + whenSanitizing
            + ";; esac; "
            + compilerOf("'\"$program\"'"));
    Outcome result = judge(Platform.Os.LINUX, write("a.c", ""), write("b.c", ""));
    assertThat(result.exit()).isZero();
    assertThat(result.err().lines())
        .singleElement()
        .asString()
        .contains("sanitizers do not work here");
  }

  @Test
  void aMissingCompilerIsAnErrorForOneSourceButIsSkippedInAFolder() throws IOException {
    install("go", compilerOf(PRINTS_FOUR));
    write("class/b.go", "package main");
    Outcome alone = judge(Platform.Os.LINUX, write("class/a.kt", ""));
    assertThat(alone.exit()).isEqualTo(2);
    assertThat(alone.err()).contains("kotlinc is not installed");
    Outcome all = judge(Platform.Os.LINUX, folder + "/class");
    assertThat(all.exit()).isOne();
    assertThat(all.out()).containsPattern("a +SKIPPED").containsPattern("b +AC");
  }

  @Test
  void withoutASandboxAClassIsRefusedAndOneSourceGetsANote() throws IOException {
    install("gcc", compilerOf(PRINTS_FOUR));
    String source = write("class/a.c", "");
    Command command =
        new JudgeCommand(
            () ->
                new Platform(
                    Platform.Os.MAC, 8192, List.of(folder + "/tools"), /* sandboxed= */ false));
    Function<String, Outcome> judge =
        operand ->
            Outcome.run(
                shell ->
                    command.run(
                        Arguments.parse(
                            List.of("boj-11025", "--cases=1", operand), command.options()),
                        shell));
    judge.apply(folder + "/class").assertFailed(2, "no sandbox", "it needs Linux", "--no-sandbox");
    Outcome alone = judge.apply(source);
    assertThat(alone.out()).startsWith("AC ");
    assertThat(alone.err()).startsWith("note: there is no sandbox");
  }
}
