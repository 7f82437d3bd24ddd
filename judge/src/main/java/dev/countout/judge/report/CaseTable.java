package dev.countout.judge.report;

import dev.countout.judge.CaseResult;
import dev.countout.judge.Mark;
import dev.countout.judge.TestSet;
import dev.countout.queries.io.Table;
import dev.countout.queries.io.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The table that compares a few solutions: a row for each case, and a column for each solution. */
public final class CaseTable {
  private CaseTable() {}

  /**
   * Returns the table, a summary line for each solution, and any messages from the compiler and the
   * sanitizers.
   */
  public static List<String> lines(SolutionReport reports, List<Mark> all) {
    TestSet set = reports.set();
    Table table = new Table();
    String sizeName = set.tests().get(0).input().form().size().name();
    table.add(row("case", sizeName, all.stream().map(Mark::name)));
    for (int i = 0; i < set.size(); i++) {
      int index = i;
      String size = Long.toString(set.tests().get(index).input().size());
      table.add(
          row(set.name(index), size, all.stream().map(mark -> cell(mark.cases().get(index)))));
    }
    List<String> lines = new ArrayList<>(table.lines());
    lines.add("");
    all.forEach(mark -> lines.add(Visible.of(mark.name()) + ": " + summary(reports, mark)));
    for (Mark mark : all) {
      List<String> diagnostics = reports.diagnostics(mark);
      if (!diagnostics.isEmpty()) {
        lines.addAll(List.of("", "== " + Visible.of(mark.name())));
        lines.addAll(diagnostics);
      }
    }
    return lines;
  }

  private static List<String> row(String name, String size, Stream<String> cells) {
    return Stream.concat(Stream.of(name, size), cells).map(Visible::of).toList();
  }

  private static String cell(Optional<CaseResult> result) {
    return result.map(run -> run.verdict() + " " + run.seconds()).orElse("-");
  }

  private static String summary(SolutionReport reports, Mark mark) {
    TestSet set = reports.set();
    if (mark.cases().count() == 0) {
      return mark.verdict().inWords() + ".";
    }
    Optional<String> failed = mark.cases().firstFailure().map(set::name).map(Visible::of);
    String passed = mark.cases().passed().size() + " of " + Visible.count(set.size(), "case");
    String details =
        failed.isPresent()
            ? "It passed " + passed + ", and first failed on " + failed.get() + "."
            : reports.usage(mark.tested().orElseThrow());
    return mark.verdict() + set.seedSuffix() + ". " + details;
  }
}
