package dev.countout.problems.form;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A set of conditions that must all hold. They are indexed by field, so that the allowed values of
 * a field can be looked up quickly.
 */
public final class Conditions {
  private final Map<Field, ValueSet> fixed = new HashMap<>();
  private final Map<Field, List<Condition>> bySize = new HashMap<>();

  private final Map<Field, Long> maxTotals = new LinkedHashMap<>();

  public Conditions(List<Condition> conditions) {
    for (Condition condition : conditions) {
      Field field = condition.field();
      if (condition.relation() == Condition.Relation.TOTAL_AT_MOST) {
        maxTotals.merge(
            field,
            condition.boundAt(0).min(BigInteger.valueOf(Long.MAX_VALUE)).longValue(),
            Math::min);
      }
      if (condition.dependsOnSize()) {
        bySize.putIfAbsent(field, new ArrayList<>());
        bySize.get(field).add(condition);
      } else {
        fixed.put(field, allowed(field).and(condition.allowed(0)));
      }
    }
  }

  /** Returns the values that a field may have, leaving out the conditions that use the size. */
  public ValueSet allowed(Field field) {
    return fixed.getOrDefault(field, ValueSet.ALL);
  }

  /** Returns the values that a field may have in a case of the given size. */
  public ValueSet allowed(Field field, long size) {
    ValueSet allowed = allowed(field);
    if (bySize.isEmpty()) {
      return allowed;
    }
    for (Condition condition : bySize.getOrDefault(field, List.of())) {
      allowed = allowed.and(condition.allowed(size));
    }
    return allowed;
  }

  /** Returns the first condition, such as {@code n%2 = 1}, that a size breaks by itself. */
  Optional<String> brokenBySize(Field size, long value) {
    for (Condition condition : bySize.getOrDefault(size, List.of())) {
      if (!condition.allowed(value).contains(value)) {
        return Optional.of(condition.written());
      }
    }
    return Optional.empty();
  }

  /** Returns the limit on the sum over all cases, for each field that has one. */
  public Map<Field, Long> maxTotals() {
    return maxTotals;
  }
}
