package dev.countout.cli.form;

import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;

/**
 * One column of numbers in a list. A generated column computes its numbers each time that it is
 * read, so that it takes no memory.
 */
@FunctionalInterface
public interface Ints {
  /** Returns a new supplier of the numbers, from the first. Every call gives the same numbers. */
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
