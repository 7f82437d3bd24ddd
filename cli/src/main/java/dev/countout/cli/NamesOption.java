package dev.countout.cli;

import dev.countout.cli.input.Names;
import dev.countout.cli.output.Labels;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Source;
import dev.countout.cli.shell.Visible;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that gives seats names. */
final class NamesOption {
  @Option(
      names = "--names",
      paramLabel = "FILE",
      description = "Print names in place of seats. FILE has a name a line, and no title.")
  String file;

  /** Returns what is to be printed for each seat. */
  Labels labels(Run run) {
    if (file == null) {
      return new Labels(run.options.firstSeat(), List.of());
    }
    if (run.options.zeroBased) {
      throw Failure.refusal("--zero-based has no meaning with --names");
    }
    try (Source source = Source.open(file, run.shell, "a name a line")) {
      run.shell.heap().expectText(source, Names.BYTES_PER_INPUT_BYTE);
      List<String> names = Names.read(source, run.limit.lines());
      String first = Visible.quoted(names.get(0));
      String last = Visible.quoted(names.get(names.size() - 1));
      run.shell.note(
          names.size() == 1
              ? "read 1 name, " + first
              : "read " + names.size() + " names, from " + first + " to " + last);
      return new Labels(1, names);
    }
  }
}
