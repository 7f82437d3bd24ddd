package dev.countout.bench.command;

import dev.countout.bench.compare.SampleCommand;
import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.CommandProvider;
import java.util.ServiceLoader;

/** The commands that bench.jar adds to those of cli.jar. */
public final class BenchCommands implements CommandProvider {
  /** Called by {@link ServiceLoader}. */
  public BenchCommands() {}

  @Override
  public Command named(String name) {
    return switch (name) {
      case "crosscheck" -> new CrosscheckCommand();
      case "time" -> new TimeCommand();
      case "compare" -> new CompareCommand();
      case "sample" -> new SampleCommand();
      default -> throw new IllegalArgumentException("no command " + name);
    };
  }
}
