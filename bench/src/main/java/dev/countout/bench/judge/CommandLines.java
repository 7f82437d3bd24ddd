package dev.countout.bench.judge;

import static java.util.stream.Collectors.joining;

import dev.countout.cli.shell.Launch;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Commands for the user to paste into a POSIX shell. */
final class CommandLines {
  private CommandLines() {}

  static String quoted(List<String> words) {
    return words.stream().map(CommandLines::quoted).collect(joining(" "));
  }

  static String quoted(String word) {
    return word.matches("[\\w./:=@%+,-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  /**
   * Returns how to run a command of {@code cli.jar}: by the script, by that jar, or by this one.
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
