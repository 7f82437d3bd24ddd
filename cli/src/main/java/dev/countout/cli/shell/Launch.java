package dev.countout.cli.shell;

import java.io.File;
import java.util.List;
import java.util.Optional;

/** Tells how the user started Countout, so that messages can show a command that works for them. */
public final class Launch {
  private Launch() {}

  /** Returns the name by which {@code bin/countout} was run, unless a jar was started directly. */
  private static Optional<String> script() {
    return Optional.ofNullable(System.getProperty("countout.command"));
  }

  private static String jar() {
    String classPath = System.getProperty("java.class.path");
    return classPath.contains(File.pathSeparator) || !classPath.endsWith(".jar")
        ? "cli.jar"
        : classPath;
  }

  /** Returns the program's name for help texts, such as {@code java -jar cli.jar}. */
  public static String name() {
    return script().isPresent() ? "countout" : "java -jar " + new File(jar()).getName();
  }

  /** Returns the words that start Countout from the current folder, for a command to paste. */
  public static List<String> command() {
    return script().map(List::of).orElse(List.of("java", "-jar", jar()));
  }

  /** Returns an example command that starts the program with the given JVM option. */
  static String withOption(String option) {
    return script().isPresent()
        ? "JAVA_OPTS=" + option + " countout ..."
        : "java " + option + " -jar ...";
  }
}
