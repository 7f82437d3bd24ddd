package dev.countout.queries;

import static java.util.stream.Collectors.joining;

import dev.countout.core.JosephusSolver;
import dev.countout.core.Opening;
import dev.countout.core.Rescue;
import dev.countout.core.StepResult;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.NoAnswer;
import dev.countout.queries.output.Labels;
import java.math.BigInteger;
import java.util.function.DoubleConsumer;

/**
 * A search for the smallest K for which the given seats are the last to leave.
 *
 * @param rescue the seats and the rules
 */
public record RescueQuery(Rescue rescue) implements StepQuery {
  /** Counts the Ks that a search has tried. The search reports its work once for each K. */
  private static final class AttemptCounter implements DoubleConsumer {
    private final DoubleConsumer meter;
    private long tried;

    AttemptCounter(DoubleConsumer meter) {
      this.meter = meter;
    }

    @Override
    public void accept(double work) {
      meter.accept(work);
      tried++;
    }
  }

  static RescueQuery of(QueryValues values) {
    Seating seating = Seating.of(values.readSize("N, since --save is given"), values);
    Rescue rescue =
        Rescue.of(seating.size(), values.savedSeats(seating))
            .withOpening(Rules.opening(values, seating));
    return new RescueQuery(
        values.has(QueryOptions.FROM)
            ? rescue.from(values.number(QueryOptions.FROM).asStep())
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
    AttemptCounter attempts = new AttemptCounter(meter);
    StepResult result;
    try {
      result = solver.findStepToSave(rescue, attempts);
    } catch (BadInput limitExceeded) {
      throw attempts.tried == 0
          ? limitExceeded
          : new BadInput(noStepFoundMessage(attempts) + ", and " + limitExceeded.getMessage());
    }
    if (result instanceof StepResult.Found found) {
      return found.step();
    }
    if (result instanceof StepResult.TooLarge) {
      throw new BadInput(noStepFoundMessage(attempts) + ", and no larger K can be used");
    }
    throw new NoAnswer(
        attempts.tried == 0
            ? "no K can save a seat that is also the first out"
            : noStepFoundMessage(attempts) + ", and larger Ks only repeat those games");
  }

  private String noStepFoundMessage(AttemptCounter attempts) {
    long last = rescue.leastStep() + attempts.tried - 1;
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
