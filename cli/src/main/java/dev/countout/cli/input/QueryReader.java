package dev.countout.cli.input;

import dev.countout.cli.shell.Source;
import java.math.BigInteger;
import java.util.Locale;

/** Reads {@code survivor N K}, {@code at N K TURN} and {@code when N K SEAT}, a line each. */
public final class QueryReader {
  private static final String KINDS = "survivor, at or when";
  private static final Kind[] ALL_KINDS = Kind.values();

  private enum Kind {
    SURVIVOR,
    AT,
    WHEN;

    final String word = name().toLowerCase(Locale.ROOT);
  }

  private final TextCursor cursor;
  private final Tokenizer tokens;
  private final Source source;
  private final int firstSeat;

  /** Reads a text in which the lowest seat is {@code firstSeat}. */
  public QueryReader(Source source, int firstSeat) {
    this.source = source;
    this.firstSeat = firstSeat;
    cursor = new TextCursor(source);
    tokens = Tokenizer.ofLines(cursor);
  }

  /** Moves past blank and # lines, and returns whether a query follows. */
  public boolean hasNext() {
    return cursor.skipToContent(/* commentsToo= */ true);
  }

  /** Returns the next query, which must be there. */
  public Query next() {
    if (!hasNext()) {
      throw cursor.refusal("found the end of the input, expected " + KINDS);
    }
    Kind kind = kind();
    long size = tokens.advance();
    if (size > 0 && Characters.isGrouping(cursor.peek())) {
      TextNumbers.refuseGroupedThousands(Long.toString(size), cursor);
    }
    Query query = size > 0 ? small(kind, size) : large(kind, tokens.current().asCount("N"));
    tokens.requireEnd("the query");
    return query;
  }

  private Kind kind() {
    for (Kind kind : ALL_KINDS) {
      if (cursor.skipBefore(kind.word, ' ')) {
        return kind;
      }
    }
    Token word = tokens.next();
    for (Kind kind : ALL_KINDS) {
      if (word.text().toLowerCase(Locale.ROOT).equals(kind.word)) {
        return kind;
      }
    }
    throw word.unexpected(KINDS);
  }

  private Query small(Kind kind, long size) {
    long step = tokens.nextWithin("K", 1, Long.MAX_VALUE);
    if (kind == Kind.WHEN) {
      long seat = tokens.nextWithin("a seat", firstSeat, size - 1 + firstSeat) + 1 - firstSeat;
      return new Query.Small(size, step, true, seat);
    }
    long turn = kind == Kind.AT ? tokens.nextWithin("a turn", 1, size) : size;
    return new Query.Small(size, step, false, turn);
  }

  private Query large(Kind kind, BigInteger size) {
    long step = tokens.next().asStep();
    if (kind == Kind.WHEN) {
      return new Query.Large(size, step, true, tokens.next().asSeat(size, firstSeat));
    }
    return new Query.Large(size, step, false, kind == Kind.AT ? tokens.next().asTurn(size) : size);
  }

  /** Returns the line of the query last read. */
  public String place() {
    return source.place(cursor.line());
  }
}
