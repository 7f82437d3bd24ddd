package dev.countout.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Task;
import dev.countout.cli.shell.TaskRunner;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.List;

/**
 * The result of running a command line in a test, with helpers that run it and check the result.
 *
 * @param exit its exit code
 * @param out its standard output
 * @param err its standard error
 */
public record Outcome(int exit, String out, String err) {
  /** Runs a line of space-separated arguments in this process, with no input. */
  public static Outcome of(String line) {
    return of(line, "");
  }

  public static Outcome of(String line, String input) {
    return of(line, input.getBytes(UTF_8));
  }

  public static Outcome of(String line, byte[] input) {
    return of(line, new ByteArrayInputStream(input));
  }

  public static Outcome of(String line, InputStream input) {
    return of(new Main(words(line).toArray(String[]::new)), input);
  }

  public static Outcome of(Task task, InputStream input) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit = TaskRunner.run(task, Shell.of(input, out, err));
    return new Outcome(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  public static List<String> words(String line) {
    return line.isBlank() ? List.of() : List.of(line.split(" ", -1));
  }

  /** Asserts that the run succeeded, and returns its output without the final line feed. */
  public String answer() {
    assertThat(exit).as(err).isZero();
    assertThat(out).endsWith("\n").doesNotEndWith(" \n").doesNotEndWith("\n\n");
    return out.substring(0, out.length() - 1);
  }

  /**
   * Asserts that the run ended with this exit code and printed nothing on standard output. Apart
   * from notes, standard error must be one line with no exception name. Standard error must contain
   * all the given words.
   */
  public void assertFailed(int code, String... words) {
    assertThat(exit).as(err).isEqualTo(code);
    assertThat(out).isEmpty();
    assertThat(err.lines().filter(line -> !line.startsWith("note: "))).hasSize(1);
    assertThat(err).contains(words).doesNotContain("Exception");
  }

  /** Runs a command line in this process, with no input. */
  public static Outcome run(String... arguments) {
    return withInput("", arguments);
  }

  public static Outcome run(Task task) {
    return of(task, InputStream.nullInputStream());
  }

  public static Outcome withInput(String input, String... arguments) {
    return of(new Main(arguments), new ByteArrayInputStream(input.getBytes(UTF_8)));
  }
}
