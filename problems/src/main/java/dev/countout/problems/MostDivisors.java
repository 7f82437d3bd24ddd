package dev.countout.problems;

import dev.countout.core.Order;
import dev.countout.problems.form.Expression;
import dev.countout.problems.form.Field;
import dev.countout.queries.text.Token;
import java.math.BigInteger;
import java.util.List;

/**
 * Finds the turn from 1 to N that has the most divisors, and the earliest such turn if there is a
 * tie. The expression's value is either that turn or its number of divisors. POJ 2886 asks for
 * both.
 *
 * @param size the expression for N
 * @param wantsTurn true for the turn, and false for the number of its divisors
 */
record MostDivisors(Expression size, boolean wantsTurn) implements Expression {
  /**
   * The primes to try, in order. The best turn can have a prime as a factor only if it also has
   * every smaller prime as a factor.
   */
  private static final int[] PRIMES = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31};

  private record Candidate(long turn, long divisors) {
    boolean isBetterThan(Candidate other) {
      return divisors > other.divisors || (divisors == other.divisors && turn < other.turn);
    }
  }

  @Override
  public BigInteger evaluate(Scope scope) {
    long n = Token.ofValue("divisors", size.evaluate(scope)).within("N", 1, Order.MAX_PLAYED);
    Candidate best = best(new Candidate(1, 1), 0, n);
    return BigInteger.valueOf(wantsTurn ? best.turn() : best.divisors());
  }

  @Override
  public List<Field> fields() {
    return size.fields();
  }

  /**
   * Returns the best candidate up to {@code n} among {@code start} and its multiples. The multiples
   * use only the primes from {@code PRIMES[primeIndex]} on.
   */
  private static Candidate best(Candidate start, int primeIndex, long n) {
    Candidate best = start;
    long multiple = start.turn() * PRIMES[primeIndex];
    for (int power = 1; multiple <= n; power++, multiple *= PRIMES[primeIndex]) {
      Candidate candidate =
          best(new Candidate(multiple, start.divisors() * (power + 1)), primeIndex + 1, n);
      best = candidate.isBetterThan(best) ? candidate : best;
    }
    return best;
  }
}
