package dev.countout.problems.form;

import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;

/**
 * One column of numbers in a list. A generated column computes its numbers again each time it is
 * read, so it does not need to store them.
 */
@FunctionalInterface
public interface Ints {
  /**
   * Returns a new supplier that starts at the first number. Every supplier gives the same numbers.
   */
  IntSupplier read();

  /** Returns the column that has {@code numberAt(i)} at each index i, counted from 0. */
  static Ints of(IntUnaryOperator numberAt) {
    return () ->
        new IntSupplier() {
          private int index;

          @Override
          public int getAsInt() {
            return numberAt.applyAsInt(index++);
          }
        };
  }
}
