package dev.countout.problems.form;

import dev.countout.queries.io.BadInput;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Operations that are applied from left to right, such as {@code a + b - c}.
 *
 * @param operands two or more expressions
 * @param operators one of {@code + - * / % ^} for each operand after the first
 */
public record Arithmetic(List<Expression> operands, String operators) implements Expression {
  /** A number with fewer bits than this has at most {@link Expression#MAX_DIGITS} digits. */
  private static final int SAFE_BITS = 3 * MAX_DIGITS;

  /** A number with more bits than this has too many digits. */
  private static final int TOO_MANY_BITS = 4 * MAX_DIGITS;

  @Override
  public BigInteger evaluate(Scope scope) {
    BigInteger value = operands.get(0).evaluate(scope);
    for (int i = 1; i < operands.size(); i++) {
      value = checkDigits(apply(value, operators.charAt(i - 1), operands.get(i).evaluate(scope)));
    }
    return value;
  }

  @Override
  public List<Field> fields() {
    List<Field> fields = new ArrayList<>();
    for (Expression operand : operands) {
      fields.addAll(operand.fields());
    }
    return fields;
  }

  /** Returns the value, or throws an error if it has too many digits. */
  public static BigInteger checkDigits(BigInteger value) {
    if (value.bitLength() > SAFE_BITS && value.abs().toString().length() > MAX_DIGITS) {
      throw tooManyDigits();
    }
    return value;
  }

  private static BigInteger apply(BigInteger left, char operator, BigInteger right) {
    return switch (operator) {
      case '+' -> left.add(right);
      case '-' -> left.subtract(right);
      case '*' -> left.multiply(right);
      case '/' -> floorDivide(left, right);
      case '%' -> left.subtract(floorDivide(left, right).multiply(right));
      case '^' -> power(left, right);
      default -> throw new IllegalArgumentException("unknown operator " + operator);
    };
  }

  private static BigInteger floorDivide(BigInteger dividend, BigInteger divisor) {
    if (divisor.signum() == 0) {
      throw new BadInput("an expression divides by zero");
    }
    BigInteger[] quotientAndRemainder = dividend.divideAndRemainder(divisor);
    boolean roundedUp = quotientAndRemainder[1].signum() * divisor.signum() < 0;
    return roundedUp ? quotientAndRemainder[0].subtract(BigInteger.ONE) : quotientAndRemainder[0];
  }

  private static BigInteger power(BigInteger base, BigInteger exponent) {
    if (exponent.signum() < 0) {
      throw new BadInput("an expression has the negative exponent " + exponent);
    }
    int wholeBits = base.abs().bitLength() - 1;
    if (wholeBits <= 0 && exponent.signum() > 0) {
      // The base is 0, 1 or -1, so only the parity of the exponent matters.
      return exponent.testBit(0) ? base : base.abs();
    }
    if (wholeBits * exponent.doubleValue() > TOO_MANY_BITS) {
      throw tooManyDigits();
    }
    return base.pow(exponent.intValue());
  }

  private static BadInput tooManyDigits() {
    return new BadInput("a value has more than " + MAX_DIGITS + " digits");
  }
}
