package dev.countout.problems;

import java.util.List;
import java.util.OptionalDouble;

/**
 * The descriptive parts of a problem file: everything that is not needed to read and answer an
 * input.
 *
 * @param title the problem's name
 * @param summary what it asks for, or an empty string
 * @param layout the layout of the input, in words
 * @param limits the limits, as they are written in the file
 * @param samples inputs with their outputs
 * @param traps legal inputs that expose common mistakes
 * @param seconds the time limit, if it is known
 * @param extraTime whether slower languages get more time
 * @param exact whether output is compared line by line, and not token by token
 * @param otherIds the ids of the same problem on other online judges
 */
public record Statement(
    String title,
    String summary,
    String layout,
    String limits,
    List<Sample> samples,
    List<String> traps,
    OptionalDouble seconds,
    boolean extraTime,
    boolean exact,
    List<String> otherIds) {

  /** The time limit of a problem that does not state one. */
  public static final double DEFAULT_SECONDS = 2;

  /**
   * An example from the statement. Both texts end with a line feed.
   *
   * @param input the input
   * @param output the right output
   * @param suffix the end of its two keys, such as ".2", or an empty string
   */
  public record Sample(String input, String output, String suffix) {}

  public double timeLimit() {
    return seconds.orElse(DEFAULT_SECONDS);
  }
}
