package dev.countout.judge.run;

import dev.countout.judge.sandbox.Access;
import dev.countout.judge.sandbox.ConfinedShell;
import dev.countout.judge.sandbox.ExitStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A program in the sandbox. A shell sets its folder, streams and limits, and then becomes it. */
final class ConfinedChild extends Child {
  private static final String SCRIPT =
      """
      exec >"$1" 2>>"$2"
      cd "$3" || exit
      unset OLDPWD
      [ -z "$4" ] || exec <"$4"
      shift 4
      exec "$@"
      """;

  private final Setup setup;
  private final Access access;
  private ConfinedShell shell;

  ConfinedChild(Setup setup, Access access) {
    this.setup = setup;
    this.access = access;
  }

  @Override
  void launch() throws IOException {
    List<Path> own =
        List.of(
            Files.createFile(setup.output()),
            Files.createFile(setup.errors()),
            setup.workingFolder());
    List<String> arguments = new ArrayList<>(List.of(ShellWrapper.NAME));
    own.forEach(path -> arguments.add(path.toString()));
    arguments.add(setup.input().map(file -> file.toAbsolutePath().toString()).orElse(""));
    arguments.addAll(setup.command());
    shell =
        ConfinedShell.start(
            setup.limitCommands() + SCRIPT,
            arguments,
            setup.environment(),
            access.and(setup.input().stream().toList(), own));
  }

  @Override
  boolean waitFor(long millis) throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    return shell.waitFor(millis);
  }

  @Override
  List<Long> firstProcesses() {
    return List.of(shell.pid());
  }

  @Override
  List<Long> processes() {
    return ProcFiles.membersOf(shell.group());
  }

  @Override
  void kill() {
    if (shell != null) {
      shell.finish();
    }
  }

  @Override
  ExitStatus finish() {
    return shell.finish();
  }
}
