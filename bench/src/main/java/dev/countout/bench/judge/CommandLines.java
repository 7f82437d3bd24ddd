package dev.countout.bench.judge;

import static java.util.stream.Collectors.joining;

import dev.countout.cli.shell.Launch;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Builds command lines that the user can paste into a POSIX shell. */
final class CommandLines {
  private CommandLines() {}

  static String quoted(List<String> words) {
    return words.stream().map(CommandLines::quoted).collect(joining(" "));
  }

  static String quoted(String word) {
    return word.matches("[\\w./:=@%+,-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  /** Returns a command line that gives a text to a command as its standard input. */
  static String piped(String text, String command) {
    String format = text.replace("\\", "\\\\").replace("%", "%%").replace("\n", "\\n");
    return "printf " + (format.startsWith("-") ? "-- " : "") + quoted(format) + " | " + command;
  }

  /**
   * Returns the command that starts Countout: the launcher script if it was used, or else {@code
   * java -jar} with the path of a jar.
   */
  static String cli() {
    if (Launch.script().isPresent()) {
      return quoted(Launch.script().get());
    }
    Path self = ownJar();
    for (String relative : List.of("cli.jar", "../../cli/target/cli.jar")) {
      Path jar = self.resolveSibling(relative).normalize();
      if (Files.isRegularFile(jar)) {
        return "java -jar " + fromHere(jar);
      }
    }
    return "java -jar " + fromHere(self);
  }

  private static Path ownJar() {
    try {
      return Path.of(
          CommandLines.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static String fromHere(Path path) {
    Path here = Path.of("").toAbsolutePath();
    return quoted((path.startsWith(here) ? here.relativize(path) : path).toString());
  }
}
