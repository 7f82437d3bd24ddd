package dev.countout.problems.form;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A set of conditions that must all hold. They are indexed by field, so that the allowed values of
 * a field can be looked up quickly.
 */
public final class Conditions {
  private final Map<Field, ValueSet> fixed = new HashMap<>();
  private final Map<Field, List<Condition>> bySize = new HashMap<>();

  public Conditions(List<Condition> conditions) {
    for (Condition condition : conditions) {
      Field field = condition.field();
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
}
