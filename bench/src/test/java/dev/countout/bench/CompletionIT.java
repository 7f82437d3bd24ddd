package dev.countout.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Outcome;
import dev.countout.judge.Tools;
import dev.countout.judge.run.Program;
import dev.countout.judge.run.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Presses Tab in real interactive shells. zsh's {@code zpty} module provides the terminal. */
@EnabledOnOs(OS.LINUX)
class CompletionIT {
  /**
   * Loads the completion script into the shell $1, and then types each later argument, a Tab and
   * Enter. In that shell, {@code countout} only prints its arguments between brackets.
   */
  private static final String TYPING_SCRIPT =
      """
      zmodload zsh/zpty
      export TERM=dumb HOME=$PWD
      zpty shell "$1"
      shift
      say() { zpty -w shell "$1; echo READY-\\$((1+1))"; zpty -r shell seen '*READY-2*'; print -r -- "$seen"; }
      say 'eval "$(cat script)"; countout() { echo "[$*]"; }'
      for typed; do
        zpty -w -n shell "countout $typed"$'\\t'
        say ''
      done
      zpty -d shell
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"bash --norc -i", "zsh -f -i"})
  void completesCommandsOptionsProblemsAndFiles(String shell) throws IOException {
    Tools.require("zsh");
    Files.writeString(folder.resolve("script"), Outcome.run("completion").out());
    for (String file : List.of("answer.cpp", "input one.txt", "mine.problem")) {
      Files.createFile(folder.resolve(file));
    }
    List<String> command =
        new ArrayList<>(
            List.of("zsh", "-fc", "cd '" + folder + "'\n" + TYPING_SCRIPT, "typist", shell));
    command.addAll(
        List.of(
            "ju",
            "josephus --surv",
            "--impl na",
            "solve boj-115",
            "solve mi",
            "judge boj-1158 ans",
            "solve boj-1158 inp",
            "josephus 2 --names ans"));
    assertThat(Program.runTool(command, 120, Run::printed))
        .containsSubsequence(
            "[judge]",
            "[josephus --survivor]",
            "[--impl naive]",
            "[solve boj-1158]",
            "[solve mine.problem]",
            "[judge boj-1158 answer.cpp]",
            "[solve boj-1158 input one.txt]",
            "[josephus 2 --names answer.cpp]")
        .doesNotContain("compopt", "not found");
  }
}
