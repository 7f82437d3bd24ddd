package dev.countout.bench.judge;

import dev.countout.bench.process.Limits;
import dev.countout.bench.process.Program;
import dev.countout.bench.process.Run;
import dev.countout.bench.process.Scratch;
import dev.countout.cli.catalogue.Entry;
import dev.countout.cli.form.Input;
import dev.countout.cli.shell.OutputFile;
import dev.countout.cli.shell.Sink;
import dev.countout.fast.FastSolvers;
import java.util.List;

/** Gives the verdict of one program on any input of a problem. */
public final class Referee implements AutoCloseable {
  /** Output may be this much longer than twice the right answer. */
  private static final int SPARE_OUTPUT = 1 << 20;

  final Entry entry;
  final List<String> command;
  final double seconds;
  private final Program program;
  private final Scratch scratch = new Scratch();

  public Referee(Entry entry, List<String> command, double seconds) {
    this.entry = entry;
    this.command = command;
    this.seconds = seconds;
    program = new Program(command);
  }

  Attempt attempt(Input input) {
    String expected = Sink.capture(out -> entry.answer(input, FastSolvers.create(), out));
    OutputFile.write(scratch.file("in").toString(), input::write);
    Run run =
        program.run(scratch.file("in"), new Limits(seconds, 2L * expected.length() + SPARE_OUTPUT));
    String printed = run.ending() == Run.Ending.OUTPUT ? "" : run.printed();
    Verdict verdict =
        switch (run.ending()) {
          case OUTPUT -> Verdict.OLE;
          case TIME -> Verdict.TLE;
          case BY_ITSELF -> run.exitCode() != 0 ? Verdict.RE : Outputs.verdict(expected, printed);
        };
    return new Attempt(input, verdict, expected, printed, run);
  }

  @Override
  public void close() {
    program.close();
    scratch.close();
  }
}
