package dev.countout.cli.shell;

import java.util.List;
import java.util.Optional;

/** How the user started this process, for messages that name a command. */
public final class Launch {
  private Launch() {}

  /** Returns the path or name by which {@code bin/countout} was run, if it was. */
  public static Optional<String> script() {
    return Optional.ofNullable(System.getProperty("countout.command"));
  }

  /** Returns what help calls the program, whose commands are in that jar. */
  public static String name(String jar) {
    return script().isPresent() ? "countout" : "java -jar " + jar;
  }

  /** Returns how to run it again with an option of the JVM. */
  static String withOption(String option) {
    return script().isPresent()
        ? "JAVA_OPTS=" + option + " countout ..."
        : "java " + option + " -jar ...";
  }

  /** Refuses arguments that the locale has garbled on their way in. */
  public static void requireLegible(List<String> arguments) {
    for (String argument : arguments) {
      if (isGarbled(argument)) {
        throw Failure.badInput(Visible.quoted(argument) + ": " + GARBLED);
      }
    }
  }

  /** Why a name is garbled, and the cure. */
  static final String GARBLED =
      "the locale cannot spell this name or its folder's; set LC_ALL=C.UTF-8";

  /** The JVM puts U+FFFD for each byte of a name that the locale's encoding lacks. */
  static boolean isGarbled(String name) {
    return name.indexOf('\uFFFD') >= 0 && !"UTF-8".equals(System.getProperty("sun.jnu.encoding"));
  }
}
