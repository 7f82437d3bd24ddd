package dev.countout.cli.command;

import dev.countout.cli.output.Labels;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.text.Names;
import java.util.List;

/** The options that give seats names. */
final class NamesOption {
  private final Flag file;
  private final Flag column;
  private final Options options;

  NamesOption(List<Flag> flags, Options options) {
    this.options = options;
    file =
        new Flag(
            flags,
            "--names",
            "FILE",
            "Print names in place of seats. FILE has a name a line, or is a .csv or .tsv table.");
    column =
        new Flag(
                flags,
                "--column",
                "HEADING",
                "Take the names from this column. Several are joined.")
            .repeatable();
  }

  double bytesPerWord() {
    return file.isGiven() ? Names.BYTES_EACH : 0;
  }

  /** Returns what is to be printed for each seat. */
  Labels labels(Operands operands) {
    if (!file.isGiven()) {
      if (column.isGiven()) {
        throw Failure.refusal("--column has no meaning without --names");
      }
      return options.numbering();
    }
    if (options.zeroBased.isGiven()) {
      throw Failure.refusal("--zero-based has no meaning with --names");
    }
    return new Labels(1, operands.names(file.value(), column.values(), options.mostLines()));
  }
}
