package dev.countout.cli.command;

import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.Help;
import dev.countout.cli.shell.Launch;
import dev.countout.queries.io.Columns;
import dev.countout.queries.io.Resources;
import dev.countout.queries.io.Table;
import dev.countout.queries.text.Arguments;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.text.WordUtils;

/** Writes the text of {@code --help}. */
final class HelpText {
  /** The column at which the description of each option begins. */
  private static final int INDENT = 26;

  private final Commands commands;
  private final String program;

  HelpText(Commands commands) {
    this.commands = commands;
    program = Launch.name();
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
    for (String name : commands.available()) {
      Help help = commands.named(name).help();
      groups.computeIfAbsent(help.group(), group -> new Table()).add(name, help.summary());
    }
    groups.remove(Help.Group.HIDDEN);
    return groups.entrySet().stream()
        .map(group -> section(group.getKey().heading, group.getValue().lines()))
        .toList();
  }

  private static String optionList(Command command) {
    List<String> entries = new ArrayList<>();
    command
        .options()
        .forEach(option -> entries.add(entry(option.name() + " " + option.label(), option.help())));
    entries.add(entry("-h, --help", Arguments.HELP.help()));
    entries.add(entry("-V, --version", Arguments.VERSION.help()));
    return String.join("\n", entries);
  }

  /** Returns an option with its description beside it, broken into lines only at spaces. */
  private static String entry(String option, String description) {
    String padding = " ".repeat(Math.max(2, INDENT - 2 - option.length()));
    return "  "
        + option
        + padding
        + WordUtils.wrap(description, Columns.PER_LINE - INDENT, "\n" + " ".repeat(INDENT), false);
  }

  static String version() {
    return Resources.text(HelpText.class, "version.txt").strip();
  }
}
