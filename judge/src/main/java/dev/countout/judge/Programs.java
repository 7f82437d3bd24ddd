package dev.countout.judge;

import dev.countout.judge.build.Build;
import dev.countout.judge.build.BuildFailure;
import dev.countout.judge.build.Sanitizers;
import dev.countout.judge.build.Solution;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The programs that are built from one project.
 *
 * @param plain the program that is judged
 * @param sanitized gives the build with the sanitizers, or nothing if that build fails
 */
record Programs(Solution plain, Supplier<Optional<Solution>> sanitized) {
  /**
   * Builds the plain program, or throws a {@link BuildFailure}. If {@code bothAtOnce} is true, a
   * second thread builds the sanitized program meanwhile. Otherwise it is built when it is needed.
   */
  static Programs of(Build build, boolean bothAtOnce) {
    if (!bothAtOnce || !build.language().isCOrCpp()) {
      return new Programs(build.run(), () -> buildSanitized(build));
    }
    try (ParallelTasks<Optional<Solution>> builds =
        new ParallelTasks<>(2, 2, i -> i == 0 ? Optional.of(build.run()) : buildSanitized(build))) {
      Solution plain = builds.get(0).orElseThrow();
      Optional<Solution> sanitized = builds.get(1);
      return new Programs(plain, () -> sanitized);
    }
  }

  private static Optional<Solution> buildSanitized(Build build) {
    try {
      return Optional.of(Sanitizers.build(build));
    } catch (BuildFailure failure) {
      return Optional.empty();
    }
  }
}
