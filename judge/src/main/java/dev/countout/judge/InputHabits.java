package dev.countout.judge;

import java.util.regex.Pattern;

/**
 * How a source seems to get its input, which helps to explain a failure.
 *
 * @param readsStandardInput whether it reads standard input
 * @param reopensStreams whether it calls {@code freopen}
 * @param readsArguments whether it reads its arguments
 * @param opensFile whether it opens a file by name
 */
public record InputHabits(
    boolean readsStandardInput, boolean reopensStreams, boolean readsArguments, boolean opensFile) {
  /** What is assumed of a program whose source was not looked at. */
  static final InputHabits USUAL = new InputHabits(true, false, false, false);

  /** Matches the usual ways to read standard input, in all the supported languages. */
  private static final Pattern READS_INPUT =
      Pattern.compile(
          "scanf|\\bw?cin\\b|\\bf?get(s|c|char|line)(_\\w+)?\\b|\\bf?read\\w*\\s*\\(|[sS]tdin|STDIN"
              + "|System\\s*\\.\\s*(`?in|console)|input\\b(?!:)|\\bopen\\s*\\(\\s*0|Scan|mmap");

  /** Matches a use of the arguments. A declaration such as {@code char *argv[]} is no use. */
  private static final Pattern READS_ARGUMENTS =
      Pattern.compile(
          "\\b(argv|args|arguments)\\s*\\[\\s*\\w|(sys|process)\\.argv|\\bargparse\\b|os\\.Args|env::args");

  /** Matches a call that opens a file, with a name that is not that of a standard stream. */
  private static final Pattern OPENS_FILE =
      Pattern.compile(
          "(?:\\b(?:f?open|freopen|Open|create|Create|ReadFile|File|File(?:Reader|Writer|InputStream|OutputStream)|PrintWriter|(?:read|write)FileSync|read_to_string|Paths?\\.(?:get|of))|fstream\\s+\\w+)\\s*[({]\\s*[\"'](?!(?:\\.?/)?dev/)");

  static InputHabits of(String code) {
    return new InputHabits(
        READS_INPUT.matcher(code).find(),
        code.contains("freopen"),
        READS_ARGUMENTS.matcher(code).find(),
        OPENS_FILE.matcher(code).find());
  }
}
