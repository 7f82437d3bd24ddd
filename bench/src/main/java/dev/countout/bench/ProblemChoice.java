package dev.countout.bench;

import dev.countout.bench.cases.Game;
import dev.countout.cli.catalogue.Entry;
import dev.countout.cli.form.Field;
import dev.countout.cli.text.Token;
import picocli.CommandLine.Parameters;

/** The PROBLEM of a command. */
final class ProblemChoice {
  @Parameters(index = "0", paramLabel = "PROBLEM", description = "${COMPLETION-CANDIDATES}.")
  Game game;

  Entry entry() {
    return game.entry();
  }

  /** Returns the N that an option gives, up to {@code most}, or else the judge's largest. */
  long size(String option, String value, long most) {
    Field size = entry().form().size();
    return value == null
        ? size.most()
        : Token.ofArgument(option, value).within("N", size.least(), Math.max(most, size.most()));
  }
}
