package dev.countout.bench.cases;

import dev.countout.cli.output.Layout;
import dev.countout.cli.shell.Sink;
import dev.countout.core.Balloons;
import dev.countout.core.Solvers;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A circle of balloons.
 *
 * @param size N
 * @param notes gives the same N notes each time that it is asked
 */
public record BalloonCase(int size, Supplier<IntStream> notes) implements Case {
  private static final int SHORT_HOP = 8;

  /** Up to this N, each single balloon is worth a try at leaving out. */
  private static final int FEW = 10;

  static final List<Shape> SHAPES =
      List.of(
          Shape.legal("random", (n, dice) -> upTo(n, n, dice)),
          Shape.legal("left", (n, dice) -> drawn(n, dice, d -> -d.between(1, n))),
          Shape.legal("right", (n, dice) -> drawn(n, dice, d -> d.between(1, n))),
          Shape.legal("ones", (n, dice) -> upTo(1, n, dice)),
          Shape.legal("short", (n, dice) -> upTo(Math.min(n, SHORT_HOP), n, dice)),
          Shape.legal("extremes", (n, dice) -> drawn(n, dice, d -> d.sign() * n)),
          Shape.legal("repeated", BalloonCase::repeated),
          Shape.beyondTheJudge("huge", (n, dice) -> drawn(n, dice, BalloonCase::hugeNote)));

  static final List<Case> SAMPLE_AND_TRAPS =
      List.of(
          of(3, 2, 1, -3, -1),
          of(1), // Counting on in an empty circle.
          of(2, 1), // Moving before removing.
          of(-1, 1, 1), // A negative remainder.
          of(1, -1, 1, -1), // Finding a balloon by its note.
          of(5, 5, 5, 5, 5), // This and the next are passed around by solvers of the problem.
          of(1, -2, 3, -4, 5, -6, 7, -8, 9, -10));

  public static BalloonCase of(int... notes) {
    return new BalloonCase(notes.length, () -> Arrays.stream(notes));
  }

  /** Returns balloons whose notes are uniform over ±1 to ±{@code longest}. */
  public static BalloonCase upTo(int longest, int size, Dice dice) {
    return drawn(size, dice, d -> d.sign() * d.between(1, longest));
  }

  private static BalloonCase drawn(int size, Dice dice, ToIntFunction<Dice> note) {
    long seed = dice.seed();
    return new BalloonCase(
        size,
        () -> {
          Dice replay = new Dice(seed);
          return IntStream.range(0, size).map(i -> note.applyAsInt(replay));
        });
  }

  private static BalloonCase repeated(int size, Dice dice) {
    List<Integer> two = List.of(dice.between(1, size), dice.sign() * dice.between(1, size));
    return drawn(size, dice, d -> d.pick(two));
  }

  private static int hugeNote(Dice dice) {
    return dice.oneIn(4)
        ? dice.pick(List.of(Integer.MIN_VALUE, Integer.MAX_VALUE))
        : dice.sign() * dice.between(1, Integer.MAX_VALUE);
  }

  /** Every circle of one or two, and every circle of three whose last note is 1. */
  static Stream<Case> tiny() {
    Stream<Case> ones = notesOf(1).map(BalloonCase::of);
    Stream<Case> twos = notesOf(2).flatMap(a -> notesOf(2).map(b -> of(a, b)));
    Stream<Case> threes = notesOf(3).flatMap(a -> notesOf(3).map(b -> of(a, b, 1)));
    return Stream.concat(ones, Stream.concat(twos, threes));
  }

  private static Stream<Integer> notesOf(int size) {
    return IntStream.rangeClosed(1, size).boxed().flatMap(note -> Stream.of(note, -note));
  }

  public Balloons balloons() {
    Balloons.Builder builder = Balloons.builder(size);
    notes.get().forEachOrdered(builder::add);
    return builder.build();
  }

  @Override
  public void writeInput(Sink out) {
    JudgeText.counted(size, notes.get(), out);
  }

  @Override
  public void writeAnswer(Solvers solvers, Sink out) {
    JudgeText.order(solvers.balloons().order(balloons()), Layout.SPACED, out);
  }

  /** Leaves out a stretch of balloons: the last ones, the first ones, or among few any. */
  @Override
  public List<Case> shrunkTo(int smaller) {
    int[] all = notes.get().toArray();
    int dropped = size - smaller;
    IntStream cuts =
        size <= FEW && dropped == 1
            ? IntStream.iterate(smaller, cut -> cut >= 0, cut -> cut - 1)
            : IntStream.of(smaller, 0);
    return cuts.<Case>mapToObj(cut -> made(smaller, i -> all[i < cut ? i : i + dropped])).toList();
  }

  /** Sets ever shorter stretches to 1, and then makes single notes positive, and smaller. */
  @Override
  public Stream<Case> simpler() {
    int[] all = notes.get().toArray();
    Stream<Case> flattened =
        IntStream.iterate(size, length -> length > 0, length -> length / 2)
            .boxed()
            .flatMap(length -> flattened(all, length));
    Stream<Case> lessened =
        IntStream.range(0, size)
            .boxed()
            .flatMap(
                at -> lesser(all[at]).mapToObj(note -> made(size, i -> i == at ? note : all[i])));
    return Stream.concat(flattened, lessened);
  }

  private Stream<Case> flattened(int[] all, int length) {
    return IntStream.iterate(0, from -> from < size, from -> from + length)
        .filter(
            from -> Arrays.stream(all, from, Math.min(size, from + length)).anyMatch(v -> v != 1))
        .mapToObj(from -> made(size, i -> i >= from && i < from + length ? 1 : all[i]));
  }

  private static IntStream lesser(int note) {
    IntStream nearerZero = Halving.below(Math.abs(note), 1).map(v -> v * Integer.signum(note));
    return note > 0 ? nearerZero : IntStream.concat(IntStream.of(-note), nearerZero);
  }

  /** Returns the balloons with these notes, each clamped to what the judge allows. */
  private static Case made(int size, IntUnaryOperator note) {
    return new BalloonCase(
        size,
        () -> IntStream.range(0, size).map(note).map(v -> Math.max(-size, Math.min(size, v))));
  }
}
