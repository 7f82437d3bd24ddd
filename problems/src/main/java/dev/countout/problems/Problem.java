package dev.countout.problems;

import dev.countout.problems.compare.Outputs;
import dev.countout.problems.form.Form;
import dev.countout.problems.form.Input;
import dev.countout.problems.form.LenientReader;
import dev.countout.queries.io.Source;

/**
 * A problem from the catalogue or from a user's file.
 *
 * @param id an id such as {@code boj-1158}, or the name of the user's file
 * @param inCatalogue whether the problem is one of Countout's own
 * @param definition the text of the problem file
 * @param form the layout and limits of the input
 * @param output what is printed for each case
 * @param statement everything else that the file says
 */
public record Problem(
    String id,
    boolean inCatalogue,
    String definition,
    Form form,
    OutputTemplate output,
    Statement statement) {

  /** Reads an input from a string, leniently. */
  public Input parse(String text) {
    return LenientReader.read(form, Source.of(text), Long.MAX_VALUE);
  }

  /** Returns the first answer that the output uses. Explanations and reports show its game. */
  public AnswerCommand firstAnswer() {
    return output.answers().get(0);
  }

  /** Returns the comparer for this problem's outputs. */
  public Outputs outputs() {
    return new Outputs(output.separator());
  }
}
