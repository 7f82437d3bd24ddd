package dev.countout.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Task;
import dev.countout.cli.shell.TaskRunner;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.function.ToIntFunction;

/**
 * The result of a {@code bench.jar} command that was run inside the test's own JVM.
 *
 * @param exit the exit code
 * @param out the standard output
 * @param err the standard error
 */
public record CommandResult(int exit, String out, String err) {
  public static CommandResult run(String... arguments) {
    return withInput("", arguments);
  }

  public static CommandResult run(Task task) {
    return capture("", shell -> TaskRunner.run(task, shell));
  }

  public static CommandResult withInput(String input, String... arguments) {
    return capture(input, shell -> Main.run(shell, arguments));
  }

  private static CommandResult capture(String input, ToIntFunction<Shell> run) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit = run.applyAsInt(Shell.of(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err));
    return new CommandResult(exit, out.toString(UTF_8), err.toString(UTF_8));
  }
}
