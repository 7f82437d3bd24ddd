package dev.countout.cli.shell;

import static picocli.CommandLine.ScopeType.INHERIT;

import picocli.CommandLine.Option;

/** The options that {@link Arguments} answers by itself, for every command. */
final class HelpOptions {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = INHERIT,
      description = "Print this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      scope = INHERIT,
      description = "Print the version.")
  boolean version;
}
