package dev.countout.bench.process;

/** A source that does not build. The message is the compiler's. */
public final class BuildFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  BuildFailure(String compilersWords) {
    super(compilersWords, null, false, false);
  }
}
