package dev.countout.cli.problem;

import dev.countout.cli.form.Expression;
import dev.countout.cli.form.Field;
import dev.countout.cli.text.Token;
import dev.countout.core.Order;
import java.math.BigInteger;
import java.util.List;

/**
 * The earliest turn, from 1 to N, that has the most divisors; or the number of its divisors. POJ
 * 2886 asks for both.
 *
 * @param size the expression for N
 * @param wantsTurn true for the turn, and false for the number of its divisors
 */
record MostDivisors(Expression size, boolean wantsTurn) implements Expression {
  /** The winning turn has no prime factor unless it also has all smaller primes as factors. */
  private static final int[] PRIMES = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31};

  private record Candidate(long turn, long divisors) {
    boolean beats(Candidate other) {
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

  /** Returns the best of {@code start} and its multiples by the primes from that index on. */
  private static Candidate best(Candidate start, int prime, long n) {
    Candidate best = start;
    long multiple = start.turn() * PRIMES[prime];
    for (int power = 1; multiple <= n; power++, multiple *= PRIMES[prime]) {
      Candidate rival = best(new Candidate(multiple, start.divisors() * (power + 1)), prime + 1, n);
      best = rival.beats(best) ? rival : best;
    }
    return best;
  }
}
