package dev.countout.problems;

import dev.countout.fast.FastSolvers;
import dev.countout.problems.compare.AnswerValues;
import dev.countout.problems.compare.Output;
import dev.countout.problems.compare.Outputs;
import dev.countout.problems.form.Field;
import dev.countout.problems.form.Form;
import dev.countout.problems.form.Input;
import dev.countout.problems.form.LenientReader;
import dev.countout.problems.form.Values;
import dev.countout.queries.WorkLimit;
import dev.countout.queries.io.Source;
import java.util.stream.Stream;

/**
 * A problem from the catalogue or from a user's file.
 *
 * @param id an id such as {@code boj-1158}, or the name of the user's file
 * @param inCatalogue whether the problem is one of Countout's own
 * @param definition the text of the problem file
 * @param form the layout and limits of the input
 * @param output what is printed for each case
 * @param channels where a program gets its input and puts its output
 * @param statement everything else that the file says
 */
public record Problem(
    String id,
    boolean inCatalogue,
    String definition,
    Form form,
    OutputTemplate output,
    Channels channels,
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

  /** Compares a program's output with the right one, and allows extra text if the problem does. */
  public Outputs.Match match(Input input, Output right, Output printed, boolean exact) {
    Outputs.Match match = outputs().match(right, printed, exact);
    if (!form.allowsExtraText()) {
      return match;
    }
    if (match.isRight()) {
      return Outputs.Match.SAME;
    }
    AnswerValues values = answerValues(input);
    return values.match(values.lastIn(printed), right)
        ? Outputs.Match.SAME
        : Outputs.Match.OTHER_VALUES;
  }

  /** Returns the values of the answers to an input of one case, without the text around them. */
  public AnswerValues answerValues(Input input) {
    Values only = input.cases().get(0);
    CaseWriter writer = new CaseWriter(output, FastSolvers.create(), WorkLimit.fixed());
    Stream<String> values =
        output.answers().stream()
            .flatMap(answer -> writer.valuesOf(answer.query(only), answer.labels(only)).stream());
    Stream<String> names =
        form.columns().stream()
            .filter(column -> column.kind() == Field.Kind.NAME)
            .flatMap(column -> only.names(column).stream());
    return new AnswerValues(values, names);
  }
}
