package dev.countout.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.cli.input.JudgeInput;
import dev.countout.cli.input.Lists;
import dev.countout.cli.input.Names;
import dev.countout.cli.input.QueryReader;
import dev.countout.cli.input.TextNumbers;
import dev.countout.cli.input.Token;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Source;
import dev.countout.core.Balloons;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * The law of the readers: any bytes give an instance or one clear refusal, and the same one however
 * they arrive. The nested classes are targets for Jazzer, and {@link ReaderPropertiesTest} is the
 * quick version.
 */
public final class ReaderFuzz {
  private ReaderFuzz() {}

  /** The readers of numbers, in texts and in an argument. */
  public static final class OfNumbers {
    private OfNumbers() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
      check(
          bytes, (in, shell) -> shown(JudgeInput.read(TextNumbers.open(in, shell), shell.heap())));
      check(bytes, (in, shell) -> Lists.deck(TextNumbers.open(in, shell), shell.heap()).cards());
      check(bytes, (in, shell) -> Lists.order(TextNumbers.openOrder(in, shell), 0, 9));
      check(bytes, (in, shell) -> Token.ofArgument("it", new String(bytes, UTF_8)).asCount("N"));
    }

    private static Object shown(JudgeInput input) {
      if (input instanceof JudgeInput.Pair pair) {
        return pair.game().size() + " " + pair.game().constantStep();
      }
      Balloons balloons = ((JudgeInput.Counted) input).balloons();
      return IntStream.rangeClosed(1, balloons.size()).map(balloons::note).boxed().toList();
    }
  }

  /** The reader of names. */
  public static final class OfNames {
    private OfNames() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
      check(bytes, (in, shell) -> Names.read(in, 100));
    }
  }

  /** The reader of queries. */
  public static final class OfQueries {
    private OfQueries() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
      check(
          bytes,
          (in, shell) -> {
            QueryReader reader = new QueryReader(in, bytes.length % 2);
            StringBuilder queries = new StringBuilder();
            do {
              queries.append(reader.next());
            } while (reader.hasNext());
            return queries;
          });
    }
  }

  private static void check(byte[] bytes, BiFunction<Source, Shell, Object> reader) {
    Outcome whole = read(new ByteArrayInputStream(bytes), reader);
    boolean refused =
        whole.exit() == 2
            && whole.err().lines().filter(line -> line.startsWith("error: ")).count() == 1;
    boolean plain = whole.err().chars().noneMatch(c -> c != '\n' && Character.isISOControl(c));
    if (!plain || (whole.exit() != 0 && !refused)) {
      throw new AssertionError("neither an instance nor a clear refusal: " + whole);
    }
    // A byte at a time, no number takes the fast lane.
    Outcome trickled = read(ReadingTest.trickle(bytes, 1), reader);
    if (!withoutFindings(whole).equals(withoutFindings(trickled))) {
      throw new AssertionError(whole + " differs from " + trickled);
    }
  }

  /** The fast lane keeps no text, so it quotes 007 as 7. */
  private static Outcome withoutFindings(Outcome outcome) {
    return new Outcome(
        outcome.exit(), outcome.out(), outcome.err().replaceAll("found \"-?\\d+\"", ""));
  }

  private static Outcome read(InputStream in, BiFunction<Source, Shell, Object> reader) {
    return Outcome.of(
        shell ->
            shell.println(reader.apply(Source.open(Source.STANDARD, shell, ""), shell).toString()),
        in);
  }
}
