package dev.countout.judge;

import dev.countout.judge.languages.Recipe;

/**
 * How a program seems to get its input, which helps to explain a failure.
 *
 * @param readsStandardInput false if a run has shown that it does not, or if it has no entry point
 * @param reopensStreams whether its source calls {@code freopen}
 * @param readsArguments whether its source reads its arguments
 * @param opensFile whether its source opens a file by name
 */
public record InputHabits(
    boolean readsStandardInput, boolean reopensStreams, boolean readsArguments, boolean opensFile) {
  /** What is assumed of a program that was not looked at. */
  public static final InputHabits USUAL = new InputHabits(true, false, false, false);

  static InputHabits of(boolean readsStandardInput, Recipe recipe, String text) {
    return new InputHabits(
        readsStandardInput,
        text.contains("freopen"),
        recipe.readsArguments(text),
        recipe.opensFile(text));
  }
}
