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
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;

/**
 * A search for the smallest K for which the given seats are the last to leave.
 *
 * @param rescue the seats and the rules
 */
public record RescueQuery(Rescue rescue) implements StepQuery {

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
    // The search reports its work once for each K that it tries.
    AtomicLong attempts = new AtomicLong();
    StepResult result;
    try {
      result = solver.findStepToSave(rescue, meter.andThen(work -> attempts.incrementAndGet()));
    } catch (BadInput limitExceeded) {
      throw attempts.get() == 0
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
        attempts.get() == 0
            ? "no K can save a seat that is also the first out"
            : noStepFoundMessage(attempts) + ", and larger Ks only repeat those games");
  }

  private String noStepFoundMessage(AtomicLong attempts) {
    long last = rescue.leastStep() + attempts.get() - 1;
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
