package dev.countout.cli.shell;

/** A set of commands that are looked up by name. bench.jar offers its own as a Java service. */
public interface CommandProvider {
  /** Returns the command with this name, which the caller knows to be in this set. */
  Command named(String name);
}
