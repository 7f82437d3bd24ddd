package dev.countout.cli.form;

/**
 * One number of an input. It has two kinds of bounds. The judge's <i>caps</i> say which inputs are
 * legal there, and a lenient reading ignores them. The bounds of <i>meaning</i>, such as that a
 * seat is at most N, always hold. Here N is the {@linkplain Form#size() size} of the case.
 */
public final class Field {
  private static final long FREE = -1;

  private final String name;
  private final long least;
  private final long most;

  /** The cap is also N less this, unless this is {@link #FREE}. */
  private final long belowN;

  private final long floor;
  private final boolean seat;
  private final Spelling spelling;

  private Field(
      String name,
      long least,
      long most,
      long belowN,
      long floor,
      boolean seat,
      Spelling spelling) {
    this.spelling = spelling;
    this.name = name;
    this.least = least;
    this.most = most;
    this.belowN = belowN;
    this.floor = floor;
    this.seat = seat;
  }

  /** Returns a number with these caps. It has a meaning from 1 up, or from 0 if that is legal. */
  public static Field number(String name, long least, long most) {
    return new Field(name, least, most, FREE, Math.min(least, 1), false, Spelling.DIGITS);
  }

  /** Returns a number that the judge caps at 1 and N. */
  public static Field upToN(String name) {
    return number(name, 1, Long.MAX_VALUE).upToN();
  }

  /** Returns a seat or a turn, which has no meaning past N. */
  public static Field seat(String name) {
    return new Field(name, 1, Long.MAX_VALUE, 0, 1, true, Spelling.DIGITS);
  }

  /** Returns this field, capped at N too. */
  public Field upToN() {
    return new Field(name, least, most, 0, floor, seat, spelling);
  }

  /** Returns this field, capped at N − 1 too. */
  public Field belowN() {
    return new Field(name, least, most, 1, floor, seat, spelling);
  }

  /** Returns this field with no meaning below {@code lowest}. */
  public Field meaningFrom(long lowest) {
    return new Field(name, least, most, belowN, lowest, seat, spelling);
  }

  public Field spelled(Spelling other) {
    return new Field(name, least, most, belowN, floor, seat, other);
  }

  Spelling spelling() {
    return spelling;
  }

  /** Returns the caps in words, given what N is called. */
  String limits(String n) {
    String relative = belowN == 0 ? " <= " + n : " < " + n;
    String absolute = most == Long.MAX_VALUE ? "" : " <= " + most;
    String counted = spelling == Spelling.WORDS ? "the words of " + name : name;
    String both = mayPassN() || absolute.isEmpty() ? "" : " and " + name;
    return least + " <= " + counted + absolute + both + (mayPassN() ? "" : relative);
  }

  public String name() {
    return name;
  }

  /** Returns the least legal value. */
  public long least() {
    return least;
  }

  /** Returns the greatest value that is legal with any N. */
  public long most() {
    return most;
  }

  /** Returns the greatest value that is legal with this N. */
  public long most(long n) {
    return mayPassN() ? most : Math.min(most, n - belowN);
  }

  public boolean mayPassN() {
    return belowN == FREE;
  }

  /** Returns the value nearest to {@code wanted} that is legal with this N. */
  public long nearest(long wanted, long n) {
    return Math.max(least, Math.min(most(n), wanted));
  }

  long floor() {
    return floor;
  }

  long ceiling(long n) {
    return seat ? n : Long.MAX_VALUE;
  }
}
