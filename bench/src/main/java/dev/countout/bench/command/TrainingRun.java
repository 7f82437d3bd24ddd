package dev.countout.bench.command;

import dev.countout.cli.shell.CommandRunner;
import java.util.List;
import java.util.Map;

/**
 * Runs typical commands of {@code bench.jar}, so that their classes go into the launcher's
 * class-data archive. See {@link dev.countout.cli.command.TrainingRun}, which does this for
 * cli.jar.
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
