package dev.countout.problems.form;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Adds up the fields whose sum over all cases has a limit, such as {@code sum(n) <= 200000}. */
public final class Totals {
  /** How much of each limit is left. */
  private final Map<Field, Long> left;

  public Totals(Conditions conditions) {
    left = new LinkedHashMap<>(conditions.maxTotals());
  }

  /** Returns whether an input keeps within its problem's limits on sums. */
  public static boolean allow(Input input) {
    Totals totals = new Totals(input.form().limits());
    return totals.left.isEmpty()
        || input.cases().stream().allMatch(values -> totals.add(values).isEmpty());
  }

  /**
   * Adds a case if it fits. If it does not, returns the field whose sum it would take over the
   * limit.
   */
  public Optional<Field> add(Values values) {
    if (left.isEmpty()) {
      return Optional.empty();
    }
    Optional<Field> over =
        left.keySet().stream().filter(field -> values.get(field) > left.get(field)).findFirst();
    if (over.isEmpty()) {
      left.replaceAll((field, room) -> room - values.get(field));
    }
    return over;
  }

  /** Takes out a case that was added. */
  public void remove(Values values) {
    left.replaceAll((field, room) -> room + values.get(field));
  }
}
