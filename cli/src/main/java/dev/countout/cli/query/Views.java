package dev.countout.cli.query;

import dev.countout.cli.text.Token;
import java.math.BigInteger;
import java.util.Optional;

/** Reads a {@link View} from the options that choose one. */
public final class Views {
  private Views() {}

  /** Returns the view of an order that the words ask for. The default is the whole order. */
  static View ofOrder(QueryWords words, Seating seating) {
    Optional<View.Single> single = ofOneSeat(words, seating);
    if (single.isPresent()) {
      return single.get();
    }
    if (words.has(QueryOptions.HEAD)) {
      return View.Part.head(length(words.number(QueryOptions.HEAD)), seating.size());
    }
    if (words.has(QueryOptions.TAIL)) {
      return View.Part.tail(length(words.number(QueryOptions.TAIL)), seating.size());
    }
    Optional<View.OfPermutation> whole = ofPermutation(words);
    return whole.isPresent() ? whole.get() : new View.Whole();
  }

  private static BigInteger length(Token token) {
    return token.longOrNone() == 0 ? BigInteger.ZERO : token.asCount("M");
  }

  /** Returns the view for a row of a table. The default is the survivor. */
  public static View.Single ofTableRow(QueryWords words, Seating seating) {
    return words.has(QueryOptions.PERIOD)
        ? new View.Period()
        : ofOneSeat(words, seating).orElse(new View.SeatAt(seating.size()));
  }

  private static Optional<View.Single> ofOneSeat(QueryWords words, Seating seating) {
    if (words.has(QueryOptions.SURVIVOR)) {
      return Optional.of(new View.SeatAt(seating.size()));
    }
    if (words.has(QueryOptions.AT)) {
      return Optional.of(
          new View.SeatAt(words.number(QueryOptions.AT).asTurnFromEitherEnd(seating.size())));
    }
    return words.has(QueryOptions.WHEN)
        ? Optional.of(new View.TurnOf(seating.seat(words, QueryOptions.WHEN)))
        : Optional.empty();
  }

  /** Returns the view that the words ask for, if it is one that needs the whole permutation. */
  static Optional<View.OfPermutation> ofPermutation(QueryWords words) {
    if (words.has(QueryOptions.CYCLES)) {
      return Optional.of(View.OfPermutation.CYCLES);
    }
    if (words.has(QueryOptions.PERIOD)) {
      return Optional.of(View.OfPermutation.PERIOD);
    }
    return words.has(QueryOptions.TURNS) ? Optional.of(View.OfPermutation.TURNS) : Optional.empty();
  }
}
