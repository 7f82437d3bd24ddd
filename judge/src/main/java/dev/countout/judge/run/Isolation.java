package dev.countout.judge.run;

import dev.countout.judge.sandbox.Access;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How a program is kept apart from the user's files. It gets a new, empty working folder and a
 * short environment, and it may be confined.
 *
 * @param access the files that it may use, apart from its working folder and the system's folders
 * @param sandboxed whether the sandbox enforces that
 * @param variables its environment variables, apart from those that every program gets
 * @param links the symbolic links to make in its working folder, by their relative paths
 */
public record Isolation(
    Access access, boolean sandboxed, Map<String, String> variables, Map<String, Path> links) {
  /** The user's variables that are passed on. The last five are needed on Windows or macOS. */
  private static final Pattern KEPT =
      Pattern.compile(
          "(?i)PATH|LANG|LANGUAGE|LC_\\w+|TZ|SystemRoot|ComSpec|PATHEXT|SDKROOT|DEVELOPER_DIR");

  /** Makes the working folder, and returns the whole environment. */
  Map<String, String> prepare(Path folder) throws IOException {
    Files.createDirectory(folder);
    for (Map.Entry<String, Path> link : links.entrySet()) {
      Path path = folder.resolve(link.getKey());
      Files.createDirectories(path.getParent());
      Files.createSymbolicLink(path, link.getValue());
    }
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.keySet().removeIf(KEPT.asMatchPredicate().negate());
    Stream.of("HOME", "TMPDIR", "TMP", "TEMP", "USERPROFILE")
        .forEach(name -> environment.put(name, folder.toString()));
    environment.putAll(variables);
    return environment;
  }
}
