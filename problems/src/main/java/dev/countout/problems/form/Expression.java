package dev.countout.problems.form;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * Whole-number arithmetic on the fields of a case, such as {@code (m-1)%n+1}. It never overflows.
 */
public interface Expression {
  /** The most digits that any value may have. */
  int MAX_DIGITS = 1000;

  /** Returns the value. Throws an error for a division by zero, or a value with too many digits. */
  BigInteger evaluate(Scope scope);

  /** Returns the fields that the expression uses, from left to right. */
  List<Field> fields();

  /** Returns the field if the expression is a single field, and otherwise returns nothing. */
  default Optional<Field> asField() {
    return Optional.empty();
  }

  /** Returns {@code left} and {@code right} joined by one of {@code + - * / % ^}. */
  static Expression of(Expression left, char operator, Expression right) {
    return new Arithmetic(List.of(left, right), String.valueOf(operator));
  }

  /** Gives the value of each field. */
  @FunctionalInterface
  interface Scope {
    long get(Field field);
  }

  /**
   * A fixed number.
   *
   * @param value the number
   */
  record Constant(BigInteger value) implements Expression {
    public Constant(long value) {
      this(BigInteger.valueOf(value));
    }

    @Override
    public BigInteger evaluate(Scope scope) {
      return value;
    }

    @Override
    public List<Field> fields() {
      return List.of();
    }
  }

  /**
   * The value of a field.
   *
   * @param field the field
   */
  record Variable(Field field) implements Expression {
    @Override
    public BigInteger evaluate(Scope scope) {
      return BigInteger.valueOf(scope.get(field));
    }

    @Override
    public List<Field> fields() {
      return List.of(field);
    }

    @Override
    public Optional<Field> asField() {
      return Optional.of(field);
    }
  }
}
