package dev.countout.cli.shell;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Writes the text of {@code --help}. picocli lays out the options and wraps their descriptions. */
final class HelpText {
  private final CommandSet commands;
  private final String program;

  HelpText(CommandSet commands) {
    this.commands = commands;
    program = Launch.name(commands.jar());
  }

  /** Returns a command's summary, examples, usage and options. */
  String of(Command command) {
    Help help = command.help();
    List<String> parts = new ArrayList<>(List.of(help.summary()));
    parts.add(section("Examples", withProgramName(help.examples())));
    parts.add(section("Usage", withProgramName(help.synopses())));
    if (command.getClass().equals(commands.root().getClass())) {
      parts.addAll(commandLists());
    }
    if (!help.details().isEmpty()) {
      parts.add(help.details());
    }
    parts.add("Options:\n" + optionList(command));
    return String.join("\n\n", parts);
  }

  private List<String> withProgramName(String lines) {
    return lines.lines().map(line -> program + " " + line).toList();
  }

  private static String section(String heading, List<String> lines) {
    return heading + ":\n  " + String.join("\n  ", lines);
  }

  /** Returns one section for each group of commands. */
  private List<String> commandLists() {
    Map<Help.Group, Table> groups = new EnumMap<>(Help.Group.class);
    for (String name : commands.names()) {
      Help help = commands.named(name).help();
      groups.computeIfAbsent(help.group(), group -> new Table()).add(name, help.summary());
    }
    groups.remove(Help.Group.HIDDEN);
    return groups.entrySet().stream()
        .map(group -> section(group.getKey().heading, group.getValue().lines()))
        .toList();
  }

  private static String optionList(Command command) {
    CommandSpec spec = CommandSpec.create();
    spec.usageMessage().sortOptions(false);
    spec.parser().separator(" ");
    for (Option option : command.options()) {
      OptionSpec.Builder builder = OptionSpec.builder(option.name()).description(option.help());
      if (option.takesValue()) {
        builder.paramLabel(option.label()).type(String.class);
      }
      spec.addOption(builder.build());
    }
    spec.addOption(OptionSpec.builder("-h", "--help").description(Arguments.HELP.help()).build());
    spec.addOption(
        OptionSpec.builder("-V", "--version").description(Arguments.VERSION.help()).build());
    return new CommandLine.Help(spec, CommandLine.Help.defaultColorScheme(Ansi.OFF))
        .optionList()
        .replace("\r\n", "\n")
        .stripTrailing();
  }

  static String version() {
    try (InputStream in = HelpText.class.getResourceAsStream("version.properties")) {
      Properties properties = new Properties();
      properties.load(in);
      return properties.getProperty("version");
    } catch (IOException e) {
      throw Failure.cannotRead("the version", e);
    }
  }
}
