package dev.countout.cli;

import dev.countout.cli.command.FullForms;
import dev.countout.cli.command.PlainForms;
import dev.countout.cli.shell.Launch;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Task;
import java.util.List;

/** The entry point of {@code cli.jar}. */
public final class Main implements Task {
  private final List<String> arguments;

  /** Makes the task of one command line. */
  public Main(String... arguments) {
    this.arguments = List.of(arguments);
  }

  public static void main(String[] arguments) {
    int code = Shell.ofProcess().run(new Main(arguments));
    if (code != 0) {
      Shell.exit(code); // Not on success, since newer JDKs start their logging in it.
    }
  }

  @Override
  public void run(Shell shell) {
    Launch.requireLegible(arguments);
    Task plain = PlainForms.parse(arguments).orElse(null);
    (plain != null ? plain : FullForms.parse(arguments)).run(shell);
  }
}
