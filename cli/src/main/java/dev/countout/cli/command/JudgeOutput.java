package dev.countout.cli.command;

import dev.countout.cli.shell.Shell;
import dev.countout.judge.Findings;
import dev.countout.judge.Mark;
import dev.countout.judge.languages.Language;
import dev.countout.judge.report.CaseTable;
import dev.countout.judge.report.Feedback;
import dev.countout.judge.report.MarksCsv;
import dev.countout.judge.report.MarksTable;
import dev.countout.judge.report.ResultsJson;
import dev.countout.judge.report.SavedCase;
import dev.countout.judge.report.SolutionReport;
import dev.countout.problems.Problems;
import dev.countout.problems.cases.CaseFiles;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.OutputFile;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Prints and saves what {@code judge} found. The files of {@code --csv} and {@code --json} are
 * opened at once, so that a bad path is found before judging starts.
 */
final class JudgeOutput implements AutoCloseable {
  private final Shell shell;
  private final Map<Option, OutputFile> files = new HashMap<>();

  JudgeOutput(Shell shell) {
    this.shell = shell;
  }

  /**
   * Opens the file that an option names, if it is given. A source's name is refused, because in
   * {@code --csv *.py} the first source is not an input.
   */
  void open(Arguments arguments, Option option) {
    Optional<String> name = arguments.value(option);
    if (name.filter(file -> Language.ofFile(file).isPresent() || Problems.isFile(file))
        .isPresent()) {
      throw new BadInput(
          name.get()
              + " is a source file, and "
              + option.name()
              + " would overwrite it; give another file name for the results");
    }
    name.ifPresent(file -> files.put(option, OutputFile.create(file)));
  }

  /** The marks are printed and written even if the folder of {@code --save} cannot be. */
  void write(
      JudgeDisplay display, SolutionReport reports, List<Mark> marks, Optional<SaveFolder> save) {
    if (display != JudgeDisplay.REPORT) {
      print(
          display == JudgeDisplay.TABLE_BY_CASE
              ? CaseTable.lines(reports, marks)
              : MarksTable.lines(reports.set(), marks),
          reports,
          marks);
      save.ifPresent(folder -> Feedback.save(folder.name(), marks, reports));
      return;
    }
    Findings findings = marks.get(0).findings();
    Optional<CaseFiles> saved = Optional.empty();
    try {
      saved = save.flatMap(folder -> SavedCase.save(folder.name(), reports.problem(), findings));
    } finally {
      print(
          reports.lines(
              marks.get(0), saved.or(() -> SavedCase.saveIfLong(reports.problem(), findings))),
          reports,
          marks);
    }
  }

  private void print(List<String> lines, SolutionReport reports, List<Mark> marks) {
    lines.forEach(shell::println);
    commit(JudgeArguments.JSON, () -> ResultsJson.of(reports.problem(), reports.set(), marks));
    commit(JudgeArguments.CSV, () -> MarksCsv.of(reports.set(), marks));
  }

  private void commit(Option option, Supplier<String> text) {
    OutputFile file = files.get(option);
    if (file != null) {
      file.sink().text(text.get());
      file.commit();
    }
  }

  @Override
  public void close() {
    files.values().forEach(OutputFile::close);
  }
}
