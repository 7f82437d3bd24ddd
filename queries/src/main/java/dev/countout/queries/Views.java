package dev.countout.queries;

import dev.countout.queries.text.Token;
import java.math.BigInteger;
import java.util.Optional;

/** Reads a {@link View} from the options that choose one. */
public final class Views {
  private Views() {}

  /** Returns the view of an order that the values ask for. The default is the whole order. */
  static View ofOrder(QueryValues values, Seating seating) {
    Optional<View.Single> single = ofOneSeat(values, seating);
    if (single.isPresent()) {
      return single.get();
    }
    if (values.has(QueryOptions.HEAD)) {
      return View.Part.head(length(values.number(QueryOptions.HEAD)), seating.size());
    }
    if (values.has(QueryOptions.TAIL)) {
      return View.Part.tail(length(values.number(QueryOptions.TAIL)), seating.size());
    }
    Optional<View.OfPermutation> whole = ofPermutation(values);
    return whole.isPresent() ? whole.get() : new View.Whole();
  }

  private static BigInteger length(Token token) {
    return token.longOrNone() == 0 ? BigInteger.ZERO : token.asCount("M");
  }

  /** Returns the view for a row of a table. The default is the survivor. */
  public static View.Single ofTableRow(QueryValues values, Seating seating) {
    return values.has(QueryOptions.PERIOD)
        ? new View.Period()
        : ofOneSeat(values, seating).orElse(new View.SeatAt(seating.size()));
  }

  private static Optional<View.Single> ofOneSeat(QueryValues values, Seating seating) {
    if (values.has(QueryOptions.SURVIVOR)) {
      return Optional.of(new View.SeatAt(seating.size()));
    }
    if (values.has(QueryOptions.AT)) {
      return Optional.of(
          new View.SeatAt(values.number(QueryOptions.AT).asTurnFromEitherEnd(seating.size())));
    }
    return values.has(QueryOptions.WHEN)
        ? Optional.of(new View.TurnOf(values.seat(QueryOptions.WHEN, seating)))
        : Optional.empty();
  }

  /** Returns the view that the values ask for, if it is one that needs the whole permutation. */
  static Optional<View.OfPermutation> ofPermutation(QueryValues values) {
    if (values.has(QueryOptions.CYCLES)) {
      return Optional.of(View.OfPermutation.CYCLES);
    }
    if (values.has(QueryOptions.PERIOD)) {
      return Optional.of(View.OfPermutation.PERIOD);
    }
    return values.has(QueryOptions.TURNS)
        ? Optional.of(View.OfPermutation.TURNS)
        : Optional.empty();
  }
}
