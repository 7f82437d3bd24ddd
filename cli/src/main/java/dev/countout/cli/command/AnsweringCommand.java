package dev.countout.cli.command;

import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.Shell;
import dev.countout.queries.io.OutputClosed;
import dev.countout.queries.io.Source;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import java.util.List;

/** A command that prints an answer. It accepts all the {@link CommonOptions}. */
interface AnsweringCommand extends Command {
  /** Reads the input, and writes the answer through the answerer. */
  void answer(Arguments arguments, InputFiles input, Answerer answerer);

  @Override
  default List<Option> unlistedOptions() {
    return CommonOptions.ALL;
  }

  @Override
  default void run(Arguments arguments, Shell shell) {
    CommonOptions.checkCompatible(arguments);
    shell.willWrite(arguments, CommonOptions.HTML);
    if (!arguments.value(CommonOptions.OUTPUT).orElse(Source.STANDARD).equals(Source.STANDARD)) {
      shell.willWrite(arguments, CommonOptions.OUTPUT);
    }
    try (InputFiles input = new InputFiles(shell);
        AnswerOutput output = new AnswerOutput(arguments, shell)) {
      try {
        answer(arguments, input, new Answerer(arguments, shell, output));
        output.commit();
      } catch (OutputClosed readerHasEnough) {
        // The program that reads the answer has closed the pipe. Save the HTML page anyway.
        output.commitPage();
      }
    }
  }
}
