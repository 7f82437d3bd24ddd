package dev.countout.cli;

import dev.countout.cli.input.Lists;
import dev.countout.cli.output.Labels;
import dev.countout.core.Balloons;
import java.math.BigInteger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "balloons",
    header = "Print the order in which balloons pop, when each note leads to the next.",
    customSynopsis = "java -jar cli.jar balloons [N NOTE... | FILE] [OPTION...]",
    sortOptions = false,
    footerHeading = "%nExamples:%n",
    footer = {
      "  java -jar cli.jar balloons 5 3 2 1 -3 -1",
      "  java -jar cli.jar balloons notes.txt --survivor"
    })
final class BalloonsCommand extends Question {
  @Option(names = "--first-out", paramLabel = "SEAT", description = "Pop this balloon first.")
  String firstOut;

  @Mixin final NamesOption names = new NamesOption();
  @Mixin final ViewOptions views = new ViewOptions();

  @Override
  void answer(Run run) {
    run.shell.heap().addPerSeat(views.bytesPerSeat());
    Labels labels = names.labels(run);
    Balloons balloons = Lists.balloons(run.numbers(operands, "N and N notes"), run.shell.heap());
    Seating seating = new Seating(BigInteger.valueOf(balloons.size()), labels);
    if (firstOut != null) {
      balloons = balloons.withFirstOut(seating.seat("--first-out", firstOut).intValue());
    }
    Answers.balloons(run, balloons, labels, views.view(seating));
  }
}
