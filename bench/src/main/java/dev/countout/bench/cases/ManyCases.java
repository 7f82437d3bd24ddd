package dev.countout.bench.cases;

import dev.countout.cli.form.Form;
import dev.countout.cli.form.Input;
import dev.countout.cli.form.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Makes the inputs of many cases, which catch state that is left over from the case before.
 *
 * <p>Where a judge caps the cases, a sound solution must cope with that many of the largest. Where
 * it does not, an input holds about as much as three of the largest, or a thousand small ones.
 */
public final class ManyCases {
  private static final int MOST_UNCAPPED = 1000;
  private static final int LARGEST_AT_ONCE = 3;
  private static final int SEATS_THAT_ARE_NOTHING = 20_000;
  private static final int FEW = 12;

  private final Form form;
  private final Shapes shapes;
  private final List<Shape> kinds;
  private final long maxSize;
  private final Dice dice;

  public ManyCases(Form form, long maxSize, Dice dice) {
    this.form = form;
    this.maxSize = maxSize;
    this.dice = dice;
    shapes = new Shapes(form);
    kinds = shapes.all();
  }

  /** Returns the inputs by their kinds, or none if the form has one case. */
  Map<String, Input> all() {
    Map<String, Input> all = new LinkedHashMap<>();
    if (form.cases() != Form.Cases.ONE) {
      List<Values> rising = new ArrayList<>(few().cases());
      rising.sort(Comparator.comparing(Values::size));
      all.put("rising", within(rising.stream()));
      Collections.reverse(rising);
      all.put("falling", within(rising.stream()));
      all.put(
          "repeats",
          within(
              Stream.of(rising.get(0), rising.get(rising.size() / 2))
                  .flatMap(twice -> Stream.of(twice, twice))));
      all.put("many-tiny", within(shapes.tiny().filter(tiny -> tiny.size() <= maxSize)));
      all.put("most-cases", within(Stream.generate(this::any)));
      List<Values> corners = shapes.corners(maxSize, dice);
      all.put("most-largest", within(Stream.generate(() -> corners.get(corners.size() - 1))));
    }
    return all;
  }

  Input few() {
    return within(Stream.generate(this::any).limit(FEW));
  }

  /** Returns a case of any shape, with every length of N about as likely. */
  private Values any() {
    long least = form.size().least();
    return dice.pick(kinds).make(least - 1 + dice.anyLengthUpTo(maxSize - least + 1), dice);
  }

  /**
   * Returns an input of exactly so many cases of one shape: the first of the largest N, the rest
   * any.
   */
  public Input of(Shape shape, int count) {
    List<Values> cases = new ArrayList<>(List.of(shape.make(maxSize, dice)));
    while (cases.size() < count) {
      cases.add(shape.make(dice.between(form.size().least(), maxSize), dice));
    }
    return new Input(form, cases);
  }

  private Input within(Stream<Values> cases) {
    if (form.count().most() != Form.ANY) {
      return new Input(form, cases.limit(form.count().most()).toList());
    }
    long seatsLeft = Math.max(SEATS_THAT_ARE_NOTHING, LARGEST_AT_ONCE * maxSize);
    List<Values> kept = new ArrayList<>();
    for (Values next : cases.limit(MOST_UNCAPPED).toList()) {
      if (next.size() <= seatsLeft) {
        kept.add(next);
        seatsLeft -= next.size();
      }
    }
    return new Input(form, kept);
  }
}
