package dev.countout.cli.command;

import dev.countout.cli.shell.Shell;
import dev.countout.queries.io.OutputFile;
import dev.countout.queries.io.Sink;
import dev.countout.queries.io.Source;
import dev.countout.queries.text.Arguments;

/**
 * The destinations of a command's answer and of its HTML page. No file is replaced until {@link
 * #commit} is called.
 */
final class AnswerOutput implements AutoCloseable {
  private final Arguments arguments;
  private final Shell shell;
  private OutputFile answerFile;
  private OutputFile pageFile;
  private Sink sink;

  AnswerOutput(Arguments arguments, Shell shell) {
    this.arguments = arguments;
    this.shell = shell;
  }

  /** Returns the sink for the answer: the file of --output, or standard output. */
  Sink sink() {
    if (sink == null) {
      String file = arguments.value(CommonOptions.OUTPUT).orElse(Source.STANDARD);
      answerFile = file.equals(Source.STANDARD) ? null : OutputFile.create(file);
      sink = answerFile != null ? answerFile.sink() : shell.output();
    }
    return sink;
  }

  /** Writes the page of --html. */
  void writePage(String html) {
    pageFile = OutputFile.create(arguments.value(CommonOptions.HTML).orElseThrow());
    pageFile.sink().text(html).flush();
  }

  /** Finishes all writing, and then puts the new files in place. */
  void commit() {
    sink().flush();
    if (answerFile != null) {
      answerFile.commit();
    }
    commitPage();
  }

  void commitPage() {
    if (pageFile != null) {
      pageFile.commit();
    }
  }

  @Override
  public void close() {
    if (pageFile != null) {
      pageFile.close();
    }
    if (answerFile != null) {
      answerFile.close();
    }
  }
}
