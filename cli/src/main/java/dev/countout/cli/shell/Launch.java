package dev.countout.cli.shell;

import java.util.List;
import java.util.Optional;

/**
 * Tells how the user started this process, so that messages can show a command that works for them.
 * Also detects arguments and file names that the JVM could not decode.
 */
public final class Launch {
  private Launch() {}

  /**
   * Returns the path or name that was used to run {@code bin/countout}, or nothing if the jar was
   * started directly.
   */
  public static Optional<String> script() {
    return Optional.ofNullable(System.getProperty("countout.command"));
  }

  /**
   * Returns the program's name for help texts: {@code countout} if it was started by the script,
   * and otherwise {@code java -jar} followed by the given jar.
   */
  public static String name(String jar) {
    return script().isPresent() ? "countout" : "java -jar " + jar;
  }

  /** Returns an example command that starts the program with the given JVM option. */
  static String withOption(String option) {
    return script().isPresent()
        ? "JAVA_OPTS=" + option + " countout ..."
        : "java " + option + " -jar ...";
  }

  /** Throws an error if the JVM could not decode one of the arguments in the locale's encoding. */
  public static void requireLegible(List<String> arguments) {
    for (String argument : arguments) {
      if (isGarbled(argument)) {
        throw Failure.badInput(Visible.quoted(argument) + ": " + GARBLED_NAME_MESSAGE);
      }
    }
  }

  /** The error message for a name that {@link #isGarbled}. It gives the cause and the fix. */
  static final String GARBLED_NAME_MESSAGE =
      "this name or its folder's name has characters that the current locale does not support;"
          + " set LC_ALL=C.UTF-8";

  /**
   * Returns whether the JVM failed to decode a name. The JVM puts U+FFFD in place of each byte that
   * is not valid in the locale's encoding.
   */
  static boolean isGarbled(String name) {
    return name.indexOf('\uFFFD') >= 0 && !"UTF-8".equals(System.getProperty("sun.jnu.encoding"));
  }
}
