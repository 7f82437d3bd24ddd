package dev.countout.cli;

import dev.countout.cli.explain.Story;
import dev.countout.cli.input.ArgumentNumbers;
import dev.countout.cli.input.Numbers;
import dev.countout.cli.input.TextNumbers;
import dev.countout.cli.input.Token;
import dev.countout.cli.output.AnswerWriter;
import dev.countout.cli.output.Format;
import dev.countout.cli.output.Labels;
import dev.countout.cli.output.Layout;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.OutputFile;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Sink;
import dev.countout.cli.shell.Source;
import dev.countout.core.Order;
import dev.countout.core.Solvers;
import java.io.File;
import java.util.List;

/** What a {@link Question} works with: where its input comes from, and where its answer goes. */
final class Run implements AutoCloseable {
  /** Less work than this is over long before a bar would show, so its thread is spared. */
  private static final double STEPS_WORTH_A_BAR = 1e5;

  private static final double BYTES_PER_SEAT_TRACED = 0.25;

  final Shell shell;
  final Options options;
  final Solvers solvers;
  final WorkLimit limit;

  private Source source;
  private OutputFile answerFile;
  private OutputFile pageFile;
  private Sink sink;

  Run(Shell shell, Options options) {
    this.shell = shell;
    this.options = options;
    solvers = options.implementation.solvers();
    limit = new WorkLimit(options);
    shell.heap().addPerValue(options.implementation.bytesPerValue);
    shell.heap().addPerSeat(wantsStory() ? BYTES_PER_SEAT_TRACED : 0);
    if (options.progress != null) {
      shell.progress().force(options.progress);
    }
  }

  /** Returns whether the operands are numbers, as opposed to a file or standard input. */
  static boolean areNumbers(List<String> operands) {
    return operands.size() > 1 || (operands.size() == 1 && Token.isNumber(operands.get(0)));
  }

  /** Returns the numbers that the operands are, or name. {@code awaited} describes them. */
  Numbers numbers(List<String> operands, String awaited) {
    if (!areNumbers(operands)) {
      return TextNumbers.open(source(operands, awaited), shell);
    }
    String first = operands.get(0);
    if (Token.isNumber(first) && new File(first).isFile()) {
      shell.note("read " + first + " as a number; for the file of that name, write ./" + first);
    }
    return new ArgumentNumbers(operands);
  }

  /** Opens the one file among the operands, or standard input. */
  Source source(List<String> operands, String awaited) {
    if (operands.size() > 1) {
      throw Failure.refusal("expected one file, but got " + operands.size() + " arguments");
    }
    source = Source.open(operands.isEmpty() ? Source.STANDARD : operands.get(0), shell, awaited);
    return source;
  }

  /** Takes on a game of so many seats, unless the solver would have to act it out and cannot. */
  void admit(double size) {
    if (size <= Order.MAX_PLAYED) {
      shell.heap().expectSeats(size);
    } else if (options.implementation == Implementation.NAIVE) {
      throw Failure.refusal(
          "--impl naive acts the game out, so it takes at most " + Order.MAX_PLAYED + " seats");
    }
  }

  /** Checks a piece of work against the limit, and shows its progress towards so many items. */
  void begin(double steps, double items) {
    limit.accept(steps);
    if (steps > STEPS_WORTH_A_BAR) {
      shell.progress().begin("solving", items);
    }
  }

  /** Returns whether {@link #tell} has anything to do. */
  boolean wantsStory() {
    return options.explain || options.html != null;
  }

  /** Writes the table and the page, as far as they are asked for. */
  void tell(Story story) {
    shell.progress().begin("tracing", 0);
    String table = options.explain ? story.table() + "\n" : "";
    if (options.html != null) {
      String page = story.page();
      pageFile = OutputFile.create(options.html);
      pageFile.sink().text(page);
    }
    sink().text(table);
  }

  /** Returns the writer of the answer, for a problem whose judge has that layout. */
  AnswerWriter answer(Layout judgeLayout, Labels labels) {
    Format usual = labels.areNames() ? Format.LINES : Format.JUDGE;
    Format format = options.format != null ? options.format : usual;
    return new AnswerWriter(sink(), format, judgeLayout, shell.progress());
  }

  private Sink sink() {
    if (sink == null) {
      boolean toFile = options.output != null && !options.output.equals(Source.STANDARD);
      answerFile = toFile ? OutputFile.create(options.output) : null;
      sink = toFile ? answerFile.sink() : shell.output();
    }
    return sink;
  }

  /** Delivers all that has been written. */
  void finish() {
    if (pageFile != null) {
      pageFile.commit();
    }
    sink.flush();
    if (answerFile != null) {
      answerFile.commit();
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
    if (source != null) {
      source.close();
    }
  }
}
