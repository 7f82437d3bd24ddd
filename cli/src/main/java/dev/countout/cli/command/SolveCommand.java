package dev.countout.cli.command;

import dev.countout.cli.catalogue.Catalogue;
import dev.countout.cli.catalogue.Entry;
import dev.countout.cli.form.Input;
import dev.countout.cli.output.Format;
import dev.countout.cli.output.Labels;
import dev.countout.cli.shell.Failure;
import java.util.List;
import java.util.Locale;

final class SolveCommand extends Command {
  /** A case of one word takes an object and an array. */
  private static final double BYTES_PER_CASE = 64;

  SolveCommand(Options options) {
    super(options);
  }

  @Override
  Help help() {
    return new Help(
        "Read a judge's input, and print exactly that judge's output.",
        "solve ID [FILE] [OPTION...]",
        "The command problems lists the ids.",
        "solve cses-2163 < input.txt\nsolve uva-151 input.txt --explain");
  }

  @Override
  double bytesPerWord() {
    return Math.max(BYTES_PER_CASE, super.bytesPerWord());
  }

  @Override
  void answer(Operands operands, Answerer answerer) {
    if (options.zeroBased.isGiven() || options.format(Format.JUDGE) != Format.JUDGE) {
      throw Failure.refusal(
          "solve prints as the judge does, so it takes no --format or --zero-based");
    }
    Entry entry = takeProblem(words);
    Input input = operands.input(entry.form(), "an input of " + entry.id(), options.mostLines());
    int cases = input.cases().size();
    double work = 0;
    for (int number = 1; number <= cases; number++) {
      work += admit(entry, input, number, answerer);
    }
    if (options.wantsStory()) {
      if (cases != 1) {
        throw Failure.refusal("--explain and --html show one game, but the input has " + cases);
      }
      answerer.tell(entry.query(input, 1), Labels.NUMBERS);
    }
    answerer.begin("solving", work, 0);
    entry.answer(input, answerer.solvers(), answerer.meter(), answerer.sink());
  }

  private static double admit(Entry entry, Input input, int number, Answerer answerer) {
    try {
      return answerer.admit(entry.query(input, number), Labels.NUMBERS);
    } catch (Failure pastLimit) {
      throw Failure.refusal("case " + number + ": " + pastLimit.getMessage());
    }
  }

  /**
   * Removes an id from the front of the operands. It is two of them if it was typed with a space.
   */
  static Entry takeProblem(List<String> words) {
    if (words.isEmpty()) {
      throw Failure.refusal(
          "expected a problem's id, such as cses-2163; the command problems lists them");
    }
    String id = words.remove(0);
    boolean spaced =
        !words.isEmpty()
            && Catalogue.ids().contains((id + "-" + words.get(0)).toLowerCase(Locale.ROOT));
    return Catalogue.find(spaced ? id + "-" + words.remove(0) : id);
  }
}
