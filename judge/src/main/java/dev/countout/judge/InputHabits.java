package dev.countout.judge;

import java.util.regex.Pattern;

/**
 * How a source seems to get its input, which helps to explain a failure.
 *
 * @param readsStandardInput whether it reads standard input
 * @param reopensStreams whether it calls {@code freopen}
 */
public record InputHabits(boolean readsStandardInput, boolean reopensStreams) {
  /** What is assumed of a program whose source was not looked at. */
  static final InputHabits USUAL = new InputHabits(true, false);

  /** Matches the usual ways to read standard input, in all the supported languages. */
  private static final Pattern READS_INPUT =
      Pattern.compile(
          "scanf|\\bw?cin\\b|\\bf?get(s|c|char|line)(_\\w+)?\\b|\\bf?read\\w*\\s*\\(|[sS]tdin|STDIN"
              + "|System\\s*\\.\\s*(`?in|console)|input\\b(?!:)|\\bopen\\s*\\(\\s*0|Scan|mmap");

  static InputHabits of(String code) {
    return new InputHabits(READS_INPUT.matcher(code).find(), code.contains("freopen"));
  }
}
