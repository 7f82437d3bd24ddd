package dev.countout.cli.input;

import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.HeapAdvice;
import dev.countout.core.Balloons;
import dev.countout.core.Deck;
import dev.countout.core.Order;
import dev.countout.core.Permutation;

/** Reads the inputs that are lists: the notes of balloons, the cards of a deck, a whole order. */
public final class Lists {
  /** A value, an eighth more while its array grows, and a bit to mark it as seen. */
  public static final double BYTES_PER_VALUE = 5;

  /** With no count to go by, the array may overshoot eightfold, and is then trimmed. */
  public static final double BYTES_PER_UNCOUNTED = 37;

  private Lists() {}

  /** Reads N and then N notes. */
  public static Balloons balloons(Numbers numbers, HeapAdvice heap) {
    Token count = numbers.next();
    return balloons(count, numbers.next(), numbers, heap);
  }

  /** Reads the balloons of which the first two tokens are already taken. */
  public static Balloons balloons(Token count, Token firstNote, Numbers rest, HeapAdvice heap) {
    int size = expect(count.within("N, the number of balloons", 1, Balloons.MAX_SIZE), heap);
    if (!isNote(firstNote.longOrNone())) {
      throw badNote(firstNote, 1, size);
    }
    Balloons.Builder notes = Balloons.builder(size).add((int) firstNote.longOrNone());
    for (int balloon = 2; balloon <= size; balloon++) {
      long note = rest.advance();
      if (!isNote(note)) {
        throw badNote(rest.current(), balloon, size);
      }
      notes.add((int) note);
    }
    rest.requireEnd(counted(size, "note"));
    return notes.build();
  }

  private static boolean isNote(long value) {
    return value == (int) value && value != 0;
  }

  private static Failure badNote(Token token, int balloon, int size) {
    String kind = token.isMissing() ? "" : ", a non-zero whole number of 32 bits";
    return token.unexpected("note " + balloon + " of N = " + size + kind);
  }

  /** Reads N and then N cards. */
  public static Deck deck(Numbers numbers, HeapAdvice heap) {
    int size = expect(deckSize(numbers.next()), heap);
    Permutation.Builder cards = Permutation.builder(size);
    for (int position = 1; position <= size; position++) {
      long card = numbers.advance();
      if (card != (int) card || !cards.offer((int) card)) {
        Token token = numbers.current();
        token.within("card " + position + " of N = " + size, 1, size);
        throw token.unexpected("a card that is not in the deck already");
      }
    }
    numbers.requireEnd(counted(size, "card"));
    return Deck.of(cards.build());
  }

  /** Returns a token as the N of a deck. */
  public static int deckSize(Token count) {
    return (int) count.within("N, the number of cards", Deck.MIN_SIZE, Deck.MAX_SIZE);
  }

  /**
   * Reads each of up to {@code most} seats once, with no count in front. The lowest seat is {@code
   * firstSeat}.
   */
  public static Permutation order(Numbers numbers, int firstSeat, int most) {
    Permutation.Builder seats = Permutation.builder(Order.MAX_PLAYED);
    int shift = 1 - firstSeat;
    int count = 0;
    long largest = 0;
    Token largestToken = null;
    do {
      long seat = numbers.advance() + shift;
      if (seat != (int) seat || !seats.offer((int) seat)) {
        Token token = numbers.current();
        token.within("a seat", firstSeat, Order.MAX_PLAYED - shift);
        throw token.unexpected("a seat that has not left already (an order has no count in front)");
      }
      if (++count > most) {
        throw numbers.current().unexpected("at most " + most + " seats; --no-limit lifts that");
      }
      if (seat > largest) {
        largest = seat;
        largestToken = numbers.current();
      }
    } while (numbers.hasMore());
    if (largest > count) {
      throw largestToken.unexpected(
          "a seat up to " + (count - shift) + ", as a whole order of " + count + " seats has");
    }
    return seats.build();
  }

  private static int expect(long size, HeapAdvice heap) {
    heap.expectValues((int) size);
    heap.addPerValue(BYTES_PER_VALUE);
    return (int) size;
  }

  private static String counted(int size, String noun) {
    return "N = " + size + " and its " + noun + (size == 1 ? "" : "s");
  }
}
