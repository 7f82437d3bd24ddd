package dev.countout.problems.form;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Source;
import dev.countout.queries.text.TextNumbers;
import dev.countout.queries.text.Thousands;
import dev.countout.queries.text.Tokenizer;
import java.util.List;

/**
 * Reads a problem's input as people write it. Any separators are accepted, title lines are skipped,
 * and only the form's {@linkplain Form#required required} conditions are checked.
 */
public final class LenientReader {
  private final Form form;
  private final long maxCases;

  private LenientReader(Form form, long maxCases) {
    this.form = form;
    this.maxCases = maxCases;
  }

  /** Reads an input of up to {@code maxCases} cases. */
  public static Input read(Form form, Source source, long maxCases) {
    return new LenientReader(form, maxCases).read(source);
  }

  /**
   * Reads the input, and throws an error if it is ambiguous.
   *
   * <p>When an input has many cases, it may be valid both if 499,999 is one number and if it is two
   * numbers. Such an input is read in both ways to find out. An input with one case has a fixed
   * count of numbers, so only one way can be valid.
   */
  private Input read(Source source) {
    boolean mayFitBothWays =
        form.cases().areMany()
            && form.lines().stream().noneMatch(line -> line.gaps().contains(","));
    if (mayFitBothWays) {
      source.keepCopy();
    }
    Tokenizer tokens = open(source);
    Input input = readCases(source, tokens);
    Thousands thousands = tokens.thousands();
    if (mayFitBothWays
        && thousands.areInDoubt()
        && !commasSeparateFields(input, thousands)
        && isCompleteWhenJoined(source.again())) {
      throw thousands.twoReadings();
    }
    return input;
  }

  /**
   * Returns whether the lines show that commas separate a case's fields. In "5 3" above "10,200",
   * the first line holds a whole case, so the second does too.
   */
  private boolean commasSeparateFields(Input split, Thousands thousands) {
    List<Values> cases = split.cases();
    boolean firstCaseIsOneLine = cases.size() > 1 && cases.get(1).line() == cases.get(0).line() + 1;
    return form.fields().size() > 1
        && thousands.areAloneOnTheirLines()
        && (thousands.marksAlsoSeparate() || firstCaseIsOneLine);
  }

  /** Returns whether the input is also valid when 499,999 is read as one number. */
  private boolean isCompleteWhenJoined(Source source) {
    try {
      Tokenizer tokens = open(source);
      tokens.thousands().join();
      readCases(source, tokens);
      return true;
    } catch (BadInput incomplete) {
      return false;
    }
  }

  private Tokenizer open(Source source) {
    Line first = form.lines().get(0);
    Field.Kind kind = first.fields().get(0).kind();
    boolean counted = form.cases().ending() == Cases.Ending.COUNTED;
    boolean beginsWithWords = !counted && (kind == Field.Kind.NAME || kind == Field.Kind.RHYME);
    return beginsWithWords
        ? Tokenizer.of(source)
        : TextNumbers.open(source, labels(), !counted && first.gapAfter(0, true).equals(","));
  }

  /** Returns the names of the fields, if the whole input may be written as {@code n = 7, k = 3}. */
  private List<String> labels() {
    return form.cases().areMany() || form.list().isPresent()
        ? List.of()
        : form.fields().stream().map(Field::name).toList();
  }

  private Input readCases(Source source, Tokenizer tokens) {
    return FormReader.lenient(form, source, tokens, maxCases).readAll();
  }
}
