package dev.countout.bench.command;

import dev.countout.cli.shell.CommandRunner;
import java.util.List;
import java.util.Map;

/**
 * Does for {@code bench.jar} what {@link dev.countout.cli.command.TrainingRun} does for cli.jar.
 */
public final class TrainingRun {
  private TrainingRun() {}

  public static void main(String[] arguments) throws ClassNotFoundException {
    Class.forName("dev.countout.bench.Main");
    run("", "judge", "boj-1158", "--cases", "2", "--", "echo");
    run("", "generate", "boj-2346");
    run("7 3\n", "validate", "boj-1158");
  }

  private static void run(String input, String... words) {
    dev.countout.cli.command.TrainingRun.run(
        input, new CommandRunner(new BenchCommands(Map.of()), List.of(words)));
  }
}
