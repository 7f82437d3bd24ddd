package dev.countout.cli.shell;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.regex.Pattern;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Runs picocli for both jars, with its help and errors going through the {@link Shell}. */
public final class Arguments {
  /** How picocli lists the choices of an enum, which users know in lower case. */
  private static final Pattern ENUM_NAMES =
      Pattern.compile("\\[([A-Z, ]+)] \\(case-insensitive\\)");

  private Arguments() {}

  /** Returns the parser for an annotated command and its subcommands. */
  public static CommandLine parserFor(Object root) {
    return new CommandLine(root)
        .addSubcommand(new Completion())
        .addMixin("help", new HelpOptions())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setColorScheme(CommandLine.Help.defaultColorScheme(Ansi.OFF));
  }

  /**
   * Fills the commands' fields, and returns the last command named. A request for help or the
   * version is answered here and returned as a {@link Task}.
   */
  public static Object parse(CommandLine parser, String... arguments) {
    try {
      List<CommandLine> named = parser.parseArgs(arguments).asCommandLineList();
      CommandLine last = named.get(named.size() - 1);
      if (named.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
        return printing(last.getUsageMessage());
      }
      if (named.stream().anyMatch(CommandLine::isVersionHelpRequested)) {
        return printing("countout " + version());
      }
      return last.getCommand();
    } catch (ParameterException e) {
      String message =
          ENUM_NAMES
              .matcher(e.getMessage())
              .replaceAll(m -> m.group(1).toLowerCase(Locale.ROOT) + ",");
      throw Failure.refusal(message + "; see --help");
    }
  }

  public static Task printing(String text) {
    return shell -> shell.println(text.replace("\r\n", "\n").stripTrailing());
  }

  private static String version() {
    try (InputStream in = Arguments.class.getResourceAsStream("version.properties")) {
      Properties properties = new Properties();
      properties.load(in);
      return properties.getProperty("version");
    } catch (IOException e) {
      throw Failure.cannotRead("the version", e);
    }
  }

  @Command(
      name = "completion",
      header = "Print a completion script for bash and zsh.",
      description = "Load it with: eval \"$(countout completion)\"")
  static final class Completion implements Task {
    @Spec private CommandSpec spec;

    @Override
    public void run(Shell shell) {
      printing(completion(spec.root().commandLine())).run(shell);
    }
  }

  /** Returns the script that completes the command {@code countout} as this parser reads it. */
  public static String completion(CommandLine parser) {
    offerFiles(parser);
    return AutoComplete.bash("countout", parser);
  }

  /** picocli offers file names only for options whose type is File, and ours are strings. */
  private static void offerFiles(CommandLine parser) {
    CommandSpec command = parser.getCommandSpec();
    for (OptionSpec option : List.copyOf(command.options())) {
      if (option.paramLabel().matches("(FILE|DIR).*")) {
        command
            .remove(option)
            .addOption(OptionSpec.builder(option.names()).type(File.class).build());
      }
    }
    parser.getSubcommands().values().forEach(Arguments::offerFiles);
  }
}
