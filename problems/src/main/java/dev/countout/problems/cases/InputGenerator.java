package dev.countout.problems.cases;

import dev.countout.problems.form.Form;
import dev.countout.problems.form.Input;
import dev.countout.problems.form.ValueSet;
import dev.countout.problems.form.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Combines cases into complete inputs. An input with many cases catches programs that do not reset
 * their state between cases.
 *
 * <p>If a problem limits the number of cases, an input may have that many cases, all of the largest
 * size, because a correct program must handle them. If the problem has no such limit, an input has
 * at most a thousand cases, and their sizes add up to at most three times the largest size (or
 * {@code MIN_TOTAL_SEATS}, if that is more).
 */
public final class InputGenerator {
  /** The maximum number of cases in a generated input, even if the problem allows more. */
  private static final int MAX_CASES = 1_000_000;

  // The next three constants apply when the problem does not limit the number of cases.
  private static final int MAX_UNCAPPED_CASES = 1000;
  private static final int LARGEST_CASES_PER_INPUT = 3;
  private static final int MIN_TOTAL_SEATS = 20_000;

  private static final int FEW_CASES = 12;

  private final Form form;
  private final CaseGenerator generator;
  private final List<Shape> shapes;
  private final long maxSize;
  private final SeededRandom random;

  public InputGenerator(Form form, long maxSize, SeededRandom random) {
    this.form = form;
    this.maxSize = form.sizes().atMost(maxSize);
    this.random = random;
    generator = new CaseGenerator(form);
    shapes = generator.shapes();
  }

  /** Returns an input with the given cases. The cases are repeated if the problem requires more. */
  static Input of(List<Values> cases) {
    Form form = cases.get(0).form();
    int count = (int) form.caseCounts().and(ValueSet.between(1, MAX_CASES)).nearest(cases.size());
    return new Input(
        form, IntStream.range(0, count).mapToObj(i -> cases.get(i % cases.size())).toList());
  }

  /**
   * Returns inputs that each contain many cases, keyed by name. The map is empty if the problem has
   * only one case per input.
   */
  Map<String, Input> manyCaseInputs() {
    Map<String, Input> inputs = new LinkedHashMap<>();
    if (form.cases().areMany()) {
      List<Values> sorted = new ArrayList<>(fewCases().cases());
      sorted.sort(Comparator.comparing(Values::size));
      inputs.put("rising", asManyAsFit(sorted.stream()));
      Collections.reverse(sorted);
      inputs.put("falling", asManyAsFit(sorted.stream()));
      Stream<Values> two = Stream.of(sorted.get(0), sorted.get(sorted.size() / 2));
      inputs.put("repeats", asManyAsFit(two.flatMap(values -> Stream.of(values, values))));
      inputs.put("many-tiny", asManyAsFit(generator.tiny().filter(tiny -> tiny.size() <= maxSize)));
      inputs.put("most-cases", asManyAsFit(Stream.generate(this::anyCase)));
      List<Values> corners = generator.corners(maxSize, random);
      inputs.put(
          "most-largest", asManyAsFit(Stream.generate(() -> corners.get(corners.size() - 1))));
    }
    return inputs;
  }

  Input fewCases() {
    return asManyAsFit(Stream.generate(this::anyCase).limit(FEW_CASES));
  }

  private Values anyCase() {
    return random.pick(shapes).make(random.mostlySmall(form.sizes().min(), maxSize), random);
  }

  /** Returns an input of {@code count} cases of one shape. The first case has the largest size. */
  public Input ofShape(Shape shape, int count) {
    List<Values> cases = new ArrayList<>(List.of(shape.make(maxSize, random)));
    while (cases.size() < count) {
      cases.add(shape.make(random.between(form.sizes().min(), maxSize), random));
    }
    return new Input(form, cases);
  }

  private Input asManyAsFit(Stream<Values> cases) {
    if (form.capsCases()) {
      return of(cases.limit(Math.min(MAX_CASES, form.caseCounts().max())).toList());
    }
    double seatsLeft = Math.max(MIN_TOTAL_SEATS, LARGEST_CASES_PER_INPUT * (double) maxSize);
    List<Values> kept = new ArrayList<>();
    for (Values next : cases.limit(MAX_UNCAPPED_CASES).toList()) {
      if ((double) next.size() <= seatsLeft) {
        kept.add(next);
        seatsLeft -= (double) Math.max(0, next.size());
      }
    }
    return of(kept);
  }
}
