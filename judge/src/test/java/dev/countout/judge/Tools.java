package dev.countout.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.countout.judge.run.Platform;
import java.io.File;
import java.util.stream.Stream;

/** The compilers and interpreters that tests run. */
public final class Tools {
  private Tools() {}

  /**
   * Skips the calling test if a program is not on the PATH. With {@code -Dtools.required=true}, as
   * in {@code .ci/run}, the test fails instead.
   */
  public static void require(String program) {
    boolean found =
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(folder -> new File(folder, program).canExecute());
    if (Boolean.getBoolean("tools.required")) {
      assertThat(found).as(program + " is on the PATH").isTrue();
    }
    assumeTrue(found, "no " + program);
  }

  public static boolean hasSandbox() {
    return Platform.current().whyNoSandbox().isEmpty();
  }

  /** Returns the option with which {@code judge} uses the sandbox if this computer has one. */
  public static String sandboxOption() {
    return "--no-sandbox=" + !hasSandbox();
  }
}
