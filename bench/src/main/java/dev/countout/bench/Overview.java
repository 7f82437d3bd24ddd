package dev.countout.bench;

import dev.countout.cli.command.FullForms;
import dev.countout.cli.shell.Arguments;
import dev.countout.cli.shell.Launch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The commands of both jars as one program, for its help and its completion. */
final class Overview {
  /** Users' commands come first, then problem setters', and maintainers' last. */
  private static final List<String> FIRST = List.of("judge", "solve", "problems");

  private static final List<String> LAST =
      List.of("generate", "validate", "completion", "crosscheck", "time", "compare");

  private Overview() {}

  static CommandLine parser() {
    CommandLine parser = Arguments.parserFor(FullForms.commands());
    CommandSpec root = parser.getCommandSpec();
    Map<String, CommandLine> commands =
        new HashMap<>(Arguments.parserFor(new Main()).getSubcommands());
    List<String> own = List.copyOf(parser.getSubcommands().keySet());
    own.forEach(name -> commands.put(name, root.removeSubcommand(name)));
    Stream<String> middle =
        own.stream().filter(name -> !FIRST.contains(name) && !LAST.contains(name));
    Stream.of(FIRST.stream(), middle, LAST.stream())
        .flatMap(names -> names)
        .forEach(name -> add(root, name, commands.get(name)));
    String program = Launch.name("bench.jar");
    root.usageMessage()
        .footer(
            "  " + program + " judge cses-2163 mine.cpp",
            "  " + program + " solve cses-2163 < input.txt",
            "  " + program + " josephus 7 3 --explain");
    return parser;
  }

  /** A command inherits the root's help options as it is added, so it first gives up its own. */
  private static void add(CommandSpec root, String name, CommandLine command) {
    CommandSpec spec = CommandSpec.create();
    spec.usageMessage().header(command.getCommandSpec().usageMessage().header());
    command.getCommandSpec().args().stream().filter(arg -> !arg.inherited()).forEach(spec::add);
    root.addSubcommand(name, spec);
  }
}
