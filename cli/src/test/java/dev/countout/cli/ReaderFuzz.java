package dev.countout.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.cli.names.Names;
import dev.countout.cli.names.TableOptions;
import dev.countout.problems.Catalogue;
import dev.countout.problems.Problem;
import dev.countout.problems.Problems;
import dev.countout.problems.form.Form;
import dev.countout.problems.form.FormReader;
import dev.countout.problems.form.Input;
import dev.countout.problems.form.LenientReader;
import dev.countout.problems.form.Values;
import dev.countout.queries.io.Source;
import dev.countout.queries.text.KeywordLines;
import dev.countout.queries.text.Numbers;
import dev.countout.queries.text.TextNumbers;
import dev.countout.queries.text.Token;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Fuzz targets for the input readers. For any bytes, a reader must give either a result or one
 * clear error. The outcome must be the same whether the bytes arrive all at once or one at a time.
 *
 * <p>The nested classes are targets for Jazzer. {@link ReaderPropertiesTest} runs the same checks
 * briefly in every build.
 */
public final class ReaderFuzz {
  private ReaderFuzz() {}

  /** Fuzzes the readers of numbers, both in a text and in an argument. */
  public static final class OfNumbers {
    private static final List<Problem> CATALOGUE = Catalogue.all();

    private OfNumbers() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
      for (Problem problem : CATALOGUE) {
        Form form = problem.form();
        check(bytes, in -> LenientReader.read(form, in, 9).text());
        check(bytes, in -> validated(form, in));
      }
      check(bytes, in -> all(TextNumbers.openOrder(in)));
      check(bytes, in -> all(TextNumbers.openGame(in)));
      check(bytes, in -> Token.ofArgument("it", new String(bytes, UTF_8)).asCount("N"));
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
   * Fuzzes the reader of problem files. The bytes are tried as a whole file, and also appended to
   * the beginnings of valid files.
   */
  public static final class OfProblems {
    private static final List<String> BEGINNINGS =
        List.of(
            "",
            "input: n k\nanswer: josephus {n} {k}\nlimits: ",
            "input: n k / k of a\nlimits: 1 <= k, a <= n <= 9\nsample-input: 2 1 / 1\nsample-output: 1\nanswer: ",
            "limits: 1 <= k <= n <= 9\nanswer: josephus {n} {k}\ninput: ",
            "cases: counted by T\ninput: uncounted n of a / k\nanswer: josephus {k} --names {a}\nlimits: (1 <= n, k, a <= 1,000) and sum(n) <= 10⁵",
            "input: n k\ninput-from: arguments\nextra-text: yes\nlimits: 1 <= k <= n <= 9\nanswer: josephus {n} {k}\nsample-input.2: 2 1\nsample-output.2: 1 2\neach: {value}",
            "input: n k\nlimits: 1 <= k <= n <= 9\nanswer: josephus {n} {k}\noutput-to: ",
            "input: n k\nlimits: 1 <= k <= n <= 9\nanswer: josephus {n} {k}\n");

    private OfProblems() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
      for (String beginning : BEGINNINGS) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(beginning.getBytes(UTF_8));
        file.writeBytes(bytes);
        check(file.toByteArray(), in -> Problems.read("fuzz.problem", in).statement());
      }
    }
  }

  /** Fuzzes the reader of names. */
  public static final class OfNames {
    private OfNames() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
      check(bytes, in -> Names.read(in, TableOptions.NONE, 100));
      check(bytes, in -> Names.read(in, new TableOptions(List.of("a"), false), 100));
    }
  }

  /** Fuzzes the reader of query files. */
  public static final class OfQueries {
    private OfQueries() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
      check(
          bytes,
          in -> {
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

  private static void check(byte[] bytes, Function<Source, Object> reader) {
    Outcome whole = read(new ByteArrayInputStream(bytes), reader);
    boolean failedWithOneError =
        whole.exit() == 2
            && whole.err().lines().filter(line -> line.startsWith("error: ")).count() == 1;
    boolean hasNoControlCharacters =
        whole.err().chars().noneMatch(c -> c != '\n' && Character.isISOControl(c));
    if (!hasNoControlCharacters || (whole.exit() != 0 && !failedWithOneError)) {
      throw new AssertionError("neither a result nor a clear error: " + whole);
    }
    // When bytes arrive one at a time, few numbers take the fast path. So this also compares the
    // fast path with the general one.
    Outcome byteByByte = read(inSmallReads(bytes, 1), reader);
    if (!whole.equals(byteByByte)) {
      throw new AssertionError(whole + " differs from " + byteByByte);
    }
  }

  private static Outcome read(InputStream in, Function<Source, Object> reader) {
    return Outcome.of(
        shell -> shell.println(reader.apply(shell.open(Source.STANDARD, "")).toString()), in);
  }

  /** Returns a stream that gives at most {@code maxBytes} bytes for each read, as a pipe may do. */
  private static InputStream inSmallReads(byte[] bytes, int maxBytes) {
    return new ByteArrayInputStream(bytes) {
      @Override
      public synchronized int read(byte[] buffer, int offset, int length) {
        return super.read(buffer, offset, Math.min(length, maxBytes));
      }
    };
  }
}
