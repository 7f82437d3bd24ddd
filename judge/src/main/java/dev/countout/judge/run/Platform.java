package dev.countout.judge.run;

import dev.countout.judge.sandbox.ConfinedShell;
import dev.countout.queries.io.TempFolder;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * What the judge needs to know about the computer that it runs on.
 *
 * @param os the operating system
 * @param stackKilobytes the stack size that a program can be given, or 0 if it cannot be changed
 * @param toolFolders the folders that are searched for compilers and interpreters
 * @param sandboxed whether sources are built and run in the sandbox
 */
public record Platform(Os os, long stackKilobytes, List<String> toolFolders, boolean sandboxed) {
  /**
   * The stack size that every program should get. It is 512 MB, because online judges allow
   * hundreds of megabytes.
   */
  public static final long WANTED_STACK_KILOBYTES = 512 * 1024;

  /** The operating systems that need different treatment. Any other Unix counts as Linux. */
  public enum Os {
    LINUX,
    MAC,
    WINDOWS
  }

  public static Platform current() {
    String name = System.getProperty("os.name");
    Os os = name.startsWith("Windows") ? Os.WINDOWS : name.startsWith("Mac") ? Os.MAC : Os.LINUX;
    String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
    return new Platform(
        os,
        os == Os.WINDOWS ? 0 : allowedStack(),
        List.of(path.split(File.pathSeparator, -1)),
        /* sandboxed= */ false);
  }

  /** Returns why there is no sandbox on this computer, or nothing if there is one. */
  public Optional<String> whyNoSandbox() {
    if (os != Os.LINUX) {
      return Optional.of("it needs Linux");
    }
    // JNA unpacks a library and runs it. Its own choice of folder is the user's cache, which for a
    // user with no home folder would be below the current one.
    boolean canRun = TempFolder.allowsPrograms();
    if (canRun || !new File(System.getProperty("user.home")).isAbsolute()) {
      System.getProperties().putIfAbsent("jna.tmpdir", System.getProperty("java.io.tmpdir"));
    }
    try {
      return ConfinedShell.whyUnavailable();
    } catch (LinkageError noJna) {
      if (!canRun) {
        throw TempFolder.forbidsPrograms();
      }
      return Optional.of("Java cannot call the system (" + noJna.getMessage() + ")");
    }
  }

  public Platform withSandbox() {
    return new Platform(os, stackKilobytes, toolFolders, /* sandboxed= */ true);
  }

  private static long allowedStack() {
    String hardLimit =
        Program.runTool(List.of(ShellWrapper.SHELL, "-c", "ulimit -H -s"), 60, Run::printed)
            .strip();
    return hardLimit.matches("\\d{1,18}")
        ? Math.min(WANTED_STACK_KILOBYTES, Long.parseLong(hardLimit))
        : WANTED_STACK_KILOBYTES;
  }

  /** Returns the path of a compiler or interpreter, if it is installed under one of the names. */
  public Optional<Path> find(List<String> names) {
    // On Windows, a file with no extension is a Unix script.
    List<String> extensions =
        os == Os.WINDOWS ? List.of(".exe", ".bat", ".cmd") : List.of("", ".exe", ".bat");
    return names.stream()
        .flatMap(name -> extensions.stream().map(extension -> name + extension))
        .flatMap(
            name ->
                toolFolders.stream().map(folder -> new File(folder.isEmpty() ? "." : folder, name)))
        .filter(file -> file.isFile() && file.canExecute())
        .map(file -> file.toPath().toAbsolutePath())
        .findFirst();
  }
}
