package dev.countout.cli.shell;

import java.util.List;

/** The commands of one jar. */
public interface CommandSet {
  /** Returns the jar's file name, such as {@code cli.jar}. */
  String jar();

  /** Returns the names of the commands, in the order in which the help lists them. */
  List<String> names();

  /** Returns the command with one of those names. */
  Command named(String name);

  /** Returns what runs when no command is named. Its options may also stand before a command. */
  Command root();

  /** Returns the commands that this jar lacks, so that an error can say where to find them. */
  default List<String> namesOnlyInBenchJar() {
    return List.of();
  }
}
