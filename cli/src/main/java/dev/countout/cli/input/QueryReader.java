package dev.countout.cli.input;

import dev.countout.cli.shell.Source;
import java.math.BigInteger;
import java.util.Locale;

/** Reads {@code survivor N K}, {@code at N K TURN} and {@code when N K SEAT}, a line each. */
public final class QueryReader {
  private static final String KINDS = "survivor, at or when";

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
    Token word = tokens.next();
    String kind = word.text().toLowerCase(Locale.ROOT);
    if (!kind.equals("survivor") && !kind.equals("at") && !kind.equals("when")) {
      throw word.unexpected(KINDS);
    }
    BigInteger size = tokens.next().asCount("N");
    long step = tokens.next().asStep();
    BigInteger given =
        switch (kind) {
          case "at" -> tokens.next().asTurn(size);
          case "when" -> tokens.next().asSeat(size, firstSeat);
          default -> size;
        };
    tokens.requireEnd("the query");
    return new Query(size, step, kind.equals("when"), given);
  }

  /** Returns the line of the query last read. */
  public String place() {
    return source.place(cursor.line());
  }
}
