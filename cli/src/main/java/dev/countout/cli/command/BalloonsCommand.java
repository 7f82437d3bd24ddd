package dev.countout.cli.command;

import dev.countout.cli.catalogue.Boj2346;
import dev.countout.cli.form.FormReader;
import dev.countout.cli.output.BalloonQuery;
import dev.countout.cli.output.Labels;
import dev.countout.cli.output.Layout;
import dev.countout.core.Balloons;
import java.math.BigInteger;

final class BalloonsCommand extends Command {
  private final Flag firstOut = new Flag(flags, "--first-out", "SEAT", "Pop this balloon first.");
  private final NamesOption names = new NamesOption(flags, options);
  private final ViewOptions views = new ViewOptions();

  BalloonsCommand(Options options) {
    super(options);
    flags.addAll(views.ofOrder());
  }

  @Override
  Help help() {
    return new Help(
        "Print the order in which balloons pop, when each note leads to the next.",
        "balloons [N NOTE... | FILE] [OPTION...]",
        "",
        "balloons 5 3 2 1 -3 -1\nballoons notes.txt --survivor");
  }

  @Override
  double bytesPerWord() {
    return super.bytesPerWord() + views.bytesPerSeat() + names.bytesPerWord();
  }

  @Override
  void answer(Operands operands, Answerer answerer) {
    Labels labels = names.labels(operands);
    Balloons balloons =
        FormReader.readOne(new Boj2346().form(), operands.numbers("N and N notes")).balloons();
    Seating seating = new Seating(BigInteger.valueOf(balloons.size()), labels);
    if (firstOut.isGiven()) {
      balloons = balloons.withFirstOut(seating.seat(firstOut).intValue());
    }
    answerer.answer(new BalloonQuery(balloons, views.view(seating)), Layout.SPACED, labels);
  }
}
