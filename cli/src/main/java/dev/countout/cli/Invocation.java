package dev.countout.cli;

import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Task;

/** A parsed command line. */
record Invocation(Question question, Options options) implements Task {
  @Override
  public void run(Shell shell) {
    options.check();
    try (Run run = new Run(shell, options)) {
      question.answer(run);
      run.finish();
    }
  }
}
