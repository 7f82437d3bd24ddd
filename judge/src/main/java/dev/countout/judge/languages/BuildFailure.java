package dev.countout.judge.languages;

/** Thrown when a source does not build. The message is what the compiler printed. */
public final class BuildFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Script script;

  BuildFailure(String compilerOutput, Script script) {
    super(compilerOutput, null, false, false);
    this.script = script;
  }

  public Script script() {
    return script;
  }
}
