package dev.countout.cli.input;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The queries of a file, held until all are checked, at three longs each unless N is larger. */
public final class QueryList {
  /** A line is nine bytes or more, and takes three longs, and six more while the array doubles. */
  public static final double BYTES_PER_INPUT_BYTE = 8;

  private static final int CELLS = 3;

  /** N, K and the given value, negated for a seat. An N of 0 points K into {@code large}. */
  private long[] cells = new long[CELLS];

  private final List<Query> large = new ArrayList<>();
  private int size;

  public void add(Query query) {
    int at = CELLS * size++;
    if (at == cells.length) {
      cells = Arrays.copyOf(cells, 2 * at);
    }
    if (query.size().bitLength() < Long.SIZE) {
      cells[at] = query.size().longValue();
      cells[at + 1] = query.step();
      cells[at + 2] = query.asksTurn() ? -query.given().longValue() : query.given().longValue();
    } else {
      cells[at + 1] = large.size();
      large.add(query);
    }
  }

  public int size() {
    return size;
  }

  public Query get(int index) {
    int at = CELLS * index;
    if (cells[at] == 0) {
      return large.get((int) cells[at + 1]);
    }
    BigInteger given = BigInteger.valueOf(Math.abs(cells[at + 2]));
    return new Query(BigInteger.valueOf(cells[at]), cells[at + 1], cells[at + 2] < 0, given);
  }
}
