package dev.countout.cli.shell;

import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;

/** The options that configure the {@link Shell}. Commands of both jars accept them. */
public final class ShellOptions {
  public static final Option ENCODING =
      Option.withValue("--encoding", "NAME", "Read text in this encoding. The default is UTF-8.");
  public static final Option PROGRESS =
      Option.flag("--progress", "Show a progress bar, even when not on a terminal.");
  public static final Option NO_PROGRESS = Option.flag("--no-progress", "Show no progress bar.");

  private ShellOptions() {}

  public static void apply(Arguments arguments, Shell shell) {
    if (arguments.has(ENCODING)) {
      shell.setEncoding(arguments.value(ENCODING).orElseThrow());
    }
    if (arguments.has(PROGRESS) || arguments.has(NO_PROGRESS)) {
      shell.progress().force(!arguments.has(NO_PROGRESS));
    }
  }
}
