package dev.countout.judge.build;

/** Thrown when a source does not build. The message is what the compiler printed. */
public final class BuildFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  BuildFailure(String compilerOutput) {
    super(compilerOutput, null, false, false);
  }
}
