package dev.countout.cli.catalogue;

import java.util.List;

/**
 * What a judge says of a problem, besides its form.
 *
 * @param title its name
 * @param summary what it asks for
 * @param sample a legal input
 * @param sampleOutput the output for that
 * @param traps inputs that expose common mistakes
 * @param seconds the time limit, or {@link #UNKNOWN}
 * @param exact whether output is compared line by line, and not token by token
 */
public record Statement(
    String title,
    String summary,
    String sample,
    String sampleOutput,
    List<String> traps,
    double seconds,
    boolean exact) {
  public static final double UNKNOWN = 0;

  /** The time limit where the judge's is not known. */
  public static final double USUAL_SECONDS = 2;

  static Statement of(String title, String summary) {
    return new Statement(title, summary, "", "", List.of(), UNKNOWN, false);
  }

  /** Each text is given without its last line end. */
  Statement withSample(String input, String output) {
    return new Statement(title, summary, input + "\n", output + "\n", traps, seconds, exact);
  }

  Statement withTraps(String... inputs) {
    return new Statement(title, summary, sample, sampleOutput, List.of(inputs), seconds, exact);
  }

  Statement withSeconds(double limit) {
    return new Statement(title, summary, sample, sampleOutput, traps, limit, exact);
  }

  Statement withExactLines() {
    return new Statement(title, summary, sample, sampleOutput, traps, seconds, true);
  }

  public double timeLimit() {
    return seconds == UNKNOWN ? USUAL_SECONDS : seconds;
  }
}
