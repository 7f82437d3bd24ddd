package dev.countout.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Task;
import dev.countout.cli.shell.TaskRunner;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.function.ToIntFunction;

/**
 * How a run of {@code bench.jar}, made in this process, ended.
 *
 * @param exit its exit code
 * @param out its standard output
 * @param err its standard error
 */
public record Bench(int exit, String out, String err) {
  public static Bench run(String... arguments) {
    return withInput("", arguments);
  }

  public static Bench run(Task task) {
    return capture("", shell -> TaskRunner.run(task, shell));
  }

  public static Bench withInput(String input, String... arguments) {
    return capture(input, shell -> Main.run(shell, arguments));
  }

  private static Bench capture(String input, ToIntFunction<Shell> run) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit = run.applyAsInt(Shell.of(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err));
    return new Bench(exit, out.toString(UTF_8), err.toString(UTF_8));
  }
}
