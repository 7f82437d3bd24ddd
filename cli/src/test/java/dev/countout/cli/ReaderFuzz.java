package dev.countout.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.cli.form.Form;
import dev.countout.cli.form.FormReader;
import dev.countout.cli.form.Input;
import dev.countout.cli.form.LenientReader;
import dev.countout.cli.form.Values;
import dev.countout.cli.problem.Catalogue;
import dev.countout.cli.problem.Problem;
import dev.countout.cli.problem.Problems;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Source;
import dev.countout.cli.text.KeywordLines;
import dev.countout.cli.text.Names;
import dev.countout.cli.text.Numbers;
import dev.countout.cli.text.TextNumbers;
import dev.countout.cli.text.Token;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/**
 * The law of the readers: any bytes give an instance or one clear refusal, and the same one however
 * they arrive. The nested classes are targets for Jazzer, and {@link ReaderPropertiesTest} is the
 * quick version.
 */
public final class ReaderFuzz {
  private ReaderFuzz() {}

  /** The readers of numbers, in texts and in an argument. */
  public static final class OfNumbers {
    private static final List<Problem> CATALOGUE = Catalogue.all();

    private OfNumbers() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
      for (Problem problem : CATALOGUE) {
        Form form = problem.form();
        check(bytes, (in, shell) -> LenientReader.read(form, in, 9).text());
        check(bytes, (in, shell) -> validated(form, in));
      }
      check(bytes, (in, shell) -> all(TextNumbers.openOrder(in)));
      check(bytes, (in, shell) -> all(TextNumbers.openGame(in)));
      check(bytes, (in, shell) -> Token.ofArgument("it", new String(bytes, UTF_8)).asCount("N"));
    }

    private static String validated(Form form, Source in) {
      List<Values> cases = new ArrayList<>();
      FormReader.strict(form, in, form.sizes().max()).forEach(cases::add);
      return new Input(form, cases).text();
    }
  }

  private static List<Long> all(Numbers numbers) {
    List<Long> all = new ArrayList<>();
    while (numbers.hasMore()) {
      all.add(numbers.advance());
    }
    return all;
  }

  /**
   * The reader of problem files. The bytes are a whole file, and also lines added to a good one.
   */
  public static final class OfProblems {
    private static final List<String> BEGINNINGS =
        List.of(
            "",
            "input: n k\nanswer: josephus {n} {k}\nlimits: ",
            "input: n k / k of a\nlimits: 1 <= k, a <= n <= 9\nsample-input: 2 1 / 1\nsample-output: 1\nanswer: ",
            "limits: 1 <= k <= n <= 9\nanswer: josephus {n} {k}\ninput: ",
            "input: n k\nlimits: 1 <= k <= n <= 9\nanswer: josephus {n} {k}\n");

    private OfProblems() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
      for (String beginning : BEGINNINGS) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(beginning.getBytes(UTF_8));
        file.writeBytes(bytes);
        check(file.toByteArray(), (in, shell) -> Problems.read("fuzz.problem", in).statement());
      }
    }
  }

  /** The reader of names. */
  public static final class OfNames {
    private OfNames() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
      check(bytes, (in, shell) -> Names.read(in, List.of(), 100));
      check(bytes, (in, shell) -> Names.read(in, List.of("a"), 100));
    }
  }

  /** The reader of queries. */
  public static final class OfQueries {
    private OfQueries() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
      check(
          bytes,
          (in, shell) -> {
            KeywordLines reader = new KeywordLines(in, "survivor", "at", "when");
            StringBuilder queries = new StringBuilder();
            do {
              queries
                  .append(reader.next())
                  .append(reader.firstNumber())
                  .append(all(reader.numbers()));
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
    // A byte at a time, hardly a number takes the fast lane.
    Outcome trickled = read(ReadingTest.trickle(bytes, 1), reader);
    if (!whole.equals(trickled)) {
      throw new AssertionError(whole + " differs from " + trickled);
    }
  }

  private static Outcome read(InputStream in, BiFunction<Source, Shell, Object> reader) {
    return Outcome.of(
        shell ->
            shell.println(reader.apply(shell.inputs().open(Source.STANDARD, ""), shell).toString()),
        in);
  }
}
