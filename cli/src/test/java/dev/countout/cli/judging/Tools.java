package dev.countout.cli.judging;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.countout.judge.run.Platform;
import java.io.File;
import java.util.Set;
import java.util.stream.Stream;

/** The compilers and interpreters that tests run. */
public final class Tools {
  /**
   * The tools that {@code .ci/run} installs. With {@code -Dtools.required=true}, a test that needs
   * one of them fails if it is missing, and is not skipped.
   */
  private static final Set<String> INSTALLED =
      Set.of("gcc", "g++", "python3", "node", "zsh", "unzip");

  private Tools() {}

  /** Skips the calling test if a program is not on the PATH. */
  public static void require(String program) {
    boolean found =
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(folder -> new File(folder, program).canExecute());
    assumeTrue(
        found || (INSTALLED.contains(program) && Boolean.getBoolean("tools.required")),
        "no " + program);
  }

  public static boolean hasSandbox() {
    return Platform.current().whyNoSandbox().isEmpty();
  }

  /** Returns the option with which {@code judge} uses the sandbox if this computer has one. */
  public static String sandboxOption() {
    return "--no-sandbox=" + !hasSandbox();
  }
}
