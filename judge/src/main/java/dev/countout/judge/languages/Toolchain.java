package dev.countout.judge.languages;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A compiler or interpreter, and what it needs in the sandbox.
 *
 * @param command the path of its real executable, and not of a script that chooses a version
 * @param shownName its name in the commands that are shown to the user
 * @param folders the files and folders that it reads
 * @param caches the folders that it writes to while it builds
 * @param variables the environment variables that it needs
 */
public record Toolchain(
    Path command,
    String shownName,
    List<Path> folders,
    List<Path> caches,
    Map<String, String> variables) {
  /** The folders beside {@code bin} that belong to an installed program. */
  private static final List<String> INSTALLED =
      List.of("bin", "lib", "lib64", "libexec", "include");

  /** Returns the toolchain of a program that is installed in the usual way, as PREFIX/bin/NAME. */
  static Toolchain installedAt(Path command, String shownName) {
    Path real = ToolFinder.realPath(command);
    List<Path> folders =
        real.getParent().endsWith("bin")
            ? INSTALLED.stream().map(real.getParent()::resolveSibling).toList()
            : List.of(real);
    String path =
        command.getParent()
            + File.pathSeparator
            + Objects.requireNonNullElse(System.getenv("PATH"), "");
    return new Toolchain(command, shownName, folders, List.of(), Map.of("PATH", path));
  }

  Toolchain reading(List<Path> more) {
    return new Toolchain(
        command,
        shownName,
        Stream.concat(folders.stream(), more.stream()).distinct().toList(),
        caches,
        variables);
  }

  Toolchain caching(Path cache) {
    return new Toolchain(command, shownName, folders, List.of(cache), variables);
  }

  Toolchain with(String variable, String value) {
    Map<String, String> more = new HashMap<>(variables);
    more.put(variable, value);
    return new Toolchain(command, shownName, folders, caches, more);
  }
}
