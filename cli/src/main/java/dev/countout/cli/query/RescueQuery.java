package dev.countout.cli.query;

import static java.util.stream.Collectors.joining;

import dev.countout.cli.output.Labels;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.core.JosephusSolver;
import dev.countout.core.Opening;
import dev.countout.core.Rescue;
import dev.countout.core.StepResult;
import java.math.BigInteger;
import java.util.function.DoubleConsumer;

/**
 * A search for the smallest K that leaves some seats until last.
 *
 * @param rescue the seats and the rules
 */
public record RescueQuery(Rescue rescue) implements StepQuery {
  /** Counts the Ks that a search has tried. The search reports its work once for each K. */
  private static final class Tally implements DoubleConsumer {
    private final DoubleConsumer meter;
    private long tried;

    Tally(DoubleConsumer meter) {
      this.meter = meter;
    }

    @Override
    public void accept(double work) {
      meter.accept(work);
      tried++;
    }
  }

  static RescueQuery of(QueryWords words) {
    Seating seating = Seating.of(words.readSize("N, since --save is given"), words);
    Rescue rescue =
        Rescue.of(seating.size(), seating.seats(words, QueryOptions.SAVE))
            .withOpening(Rules.opening(words, seating));
    return new RescueQuery(
        words.has(QueryOptions.FROM)
            ? rescue.from(words.number(QueryOptions.FROM).asStep())
            : rescue);
  }

  @Override
  public BigInteger size() {
    return rescue.size();
  }

  @Override
  public Opening opening() {
    return rescue.opening();
  }

  @Override
  public long search(JosephusSolver solver, DoubleConsumer meter, Labels labels) {
    Tally tally = new Tally(meter);
    StepResult result;
    try {
      result = solver.findStepToSave(rescue, tally);
    } catch (Failure pastLimit) {
      throw tally.tried == 0
          ? pastLimit
          : Failure.badInput(none(tally) + ", and " + pastLimit.getMessage());
    }
    if (result instanceof StepResult.Found found) {
      return found.step();
    }
    if (result instanceof StepResult.TooLarge) {
      throw Failure.badInput(none(tally) + ", and no larger K can be used");
    }
    throw new Failure(
        Exit.NO,
        tally.tried == 0
            ? "no K saves a seat that is also the first out"
            : none(tally) + ", and larger Ks only repeat those games");
  }

  private String none(Tally tally) {
    long last = rescue.leastStep() + tally.tried - 1;
    return "no K from "
        + rescue.leastStep()
        + " to "
        + last
        + " saves "
        + (rescue.seats().size() == 1 ? "the seat" : "these seats");
  }

  @Override
  public String arguments() {
    String seats = rescue.seats().stream().map(BigInteger::toString).collect(joining(","));
    return ("find-step " + size() + " --save " + seats + Rules.arguments(opening()))
        + (rescue.leastStep() == 1 ? "" : " --from " + rescue.leastStep());
  }
}
