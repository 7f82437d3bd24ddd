package dev.countout.problems.form;

import java.math.BigInteger;

/**
 * One comparison of a field with a bound, such as {@code k <= 2*n} or {@code |note| >= 1}.
 *
 * @param field the field
 * @param onMagnitude whether the field's absolute value is compared
 * @param relation how it is compared
 * @param bound a constant, or an expression in the size field
 * @param written the condition as the problem file has it, for an error
 */
public record Condition(
    Field field, boolean onMagnitude, Relation relation, Expression bound, String written) {
  /** How a field compares with its bound. */
  public enum Relation {
    AT_LEAST,
    AT_MOST,
    NOT_EQUAL,
    /** The sum of the field over all cases is at most the bound. The field is never negative. */
    TOTAL_AT_MOST
  }

  public boolean dependsOnSize() {
    return !bound.fields().isEmpty();
  }

  BigInteger boundAt(long size) {
    return bound.evaluate(onlyTheSize -> size);
  }

  /**
   * Returns whether this condition gives the field a bound that fits in 64 bits. {@code side} is
   * {@code AT_LEAST} to ask about a lower bound, or {@code AT_MOST} for an upper bound.
   */
  public boolean givesBound(Relation side, long size) {
    boolean boundsThatSide =
        onMagnitude
            ? relation == Relation.AT_MOST
            : relation == side || (relation == Relation.TOTAL_AT_MOST && side == Relation.AT_MOST);
    return boundsThatSide && boundAt(size).bitLength() < Long.SIZE;
  }

  /** Returns the values that meet this condition in a case of the given size. */
  ValueSet allowed(long size) {
    BigInteger exact = boundAt(size);
    if (exact.abs().bitLength() >= Long.SIZE) {
      boolean everyValueIsOnWrongSide =
          relation == (exact.signum() > 0 ? Relation.AT_LEAST : Relation.AT_MOST)
              || (relation == Relation.TOTAL_AT_MOST && exact.signum() < 0);
      return everyValueIsOnWrongSide ? ValueSet.between(1, 0) : ValueSet.ALL;
    }
    long limit = exact.longValue();
    return onMagnitude ? allowedByMagnitude(limit) : allowedByValue(limit);
  }

  private ValueSet allowedByValue(long limit) {
    return switch (relation) {
      case AT_LEAST -> ValueSet.between(limit, Long.MAX_VALUE);
      case AT_MOST, TOTAL_AT_MOST -> ValueSet.between(-Long.MAX_VALUE, limit);
      case NOT_EQUAL -> ValueSet.outside(limit, limit);
    };
  }

  private ValueSet allowedByMagnitude(long limit) {
    return switch (relation) {
      case AT_LEAST -> limit <= 0 ? ValueSet.ALL : ValueSet.outside(1 - limit, limit - 1);
      case AT_MOST, TOTAL_AT_MOST -> ValueSet.between(-limit, limit);
      case NOT_EQUAL ->
          limit < 0
              ? ValueSet.ALL
              : ValueSet.outside(limit, limit).and(ValueSet.outside(-limit, -limit));
    };
  }
}
