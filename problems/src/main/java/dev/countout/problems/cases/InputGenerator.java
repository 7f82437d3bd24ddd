package dev.countout.problems.cases;

import dev.countout.problems.form.Form;
import dev.countout.problems.form.Input;
import dev.countout.problems.form.Totals;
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
    List<Values> repeated =
        IntStream.range(0, count).mapToObj(i -> cases.get(i % cases.size())).toList();
    return withinTotals(repeated, (int) form.caseCounts().min());
  }

  /**
   * Returns an input of the cases that fit within the problem's limits on sums. If fewer than
   * {@code minCount} fit, the smallest legal case fills the other places.
   */
  private static Input withinTotals(List<Values> cases, int minCount) {
    Form form = cases.get(0).form();
    if (form.limits().maxTotals().isEmpty()) {
      return new Input(form, cases);
    }
    Values smallest =
        new CaseGenerator(form).corners(form.sizes().min(), new SeededRandom(0)).get(0);
    Totals totals = new Totals(form.limits());
    // Room for the places that must be filled is taken first, and each kept case gets one back.
    Collections.nCopies(minCount, smallest).forEach(totals::add);
    List<Values> kept = new ArrayList<>();
    for (Values next : cases) {
      boolean hasPlace = kept.size() < minCount;
      if (hasPlace) {
        totals.remove(smallest);
      }
      if (totals.add(next).isEmpty()) {
        kept.add(next);
      } else if (hasPlace) {
        totals.add(smallest);
      }
    }
    kept.addAll(Collections.nCopies(Math.max(0, minCount - kept.size()), smallest));
    return new Input(
        form, kept.subList(0, (int) form.caseCounts().and(ValueSet.between(1, kept.size())).max()));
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

  /**
   * Returns an input of {@code count} cases of one shape. The first case has the largest size, or
   * its share of a limit on the sum of the sizes.
   */
  public Input ofShape(Shape shape, int count) {
    long total = form.limits().maxTotals().getOrDefault(form.size(), Long.MAX_VALUE);
    long largest =
        total == Long.MAX_VALUE ? maxSize : form.sizes().atMost(Math.min(maxSize, total / count));
    List<Values> cases = new ArrayList<>(List.of(shape.make(largest, random)));
    while (cases.size() < count) {
      cases.add(shape.make(random.between(form.sizes().min(), largest), random));
    }
    return withinTotals(cases, count);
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
