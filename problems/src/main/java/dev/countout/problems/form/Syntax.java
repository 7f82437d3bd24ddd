package dev.countout.problems.form;

import dev.countout.queries.text.Numbers;
import dev.countout.queries.text.Token;
import dev.countout.queries.text.Tokenizer;

/**
 * Reads the values of an input for {@link FormReader}, and decides how closely the text must follow
 * the layout. There is a strict and a lenient implementation.
 */
interface Syntax {
  Tokenizer tokens();

  /** Reads the value of a number field. Returns {@link Numbers#NONE} if it is not a number. */
  long number(Field field);

  /** Reads a name. {@code gap} is the text that follows the name in the layout. */
  Token name(ValueSet lengths, String gap);

  /** Moves past the text that the layout has between two values. */
  void skipGap(String gap);

  /** Moves to the next entry of a list that ends with its line. Returns false if there is none. */
  boolean lineContinues();

  /** Returns whether another case follows, at a place where the input could also end. */
  boolean continues(Cases cases);

  /** Throws an error if anything follows. {@code complete} describes what has been read. */
  void requireEnd(String complete);
}
