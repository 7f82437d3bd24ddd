package dev.countout.bench.judge;

import static java.util.stream.Collectors.joining;

import com.google.gson.GsonBuilder;
import dev.countout.bench.process.BuildFailure;
import dev.countout.bench.process.Scratch;
import dev.countout.bench.process.Solution;
import dev.countout.cli.shell.Progress;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds and judges one solution or several, and tells how they did. */
public final class Contest {
  private static final int COMPILER_LINES = 30;

  /** The whole of what {@code --json} writes. */
  record Json(String problem, long seed, List<Results.Summary> solutions) {}

  private final Agenda agenda;
  private final Shell shell;
  private final List<Results> all = new ArrayList<>();

  public Contest(Agenda agenda, Shell shell) {
    this.agenda = agenda;
    this.shell = shell;
  }

  public void enterSources(List<String> files) {
    try (Scratch scratch = new Scratch()) {
      // All are built first, so that a missing file or compiler is met before any long run.
      List<Runnable> entries = new ArrayList<>();
      for (String file : files) {
        shell.begin("building", 0);
        try {
          Solution solution = Solution.ofSource(file, scratch.file("built" + entries.size()));
          entries.add(() -> enter(solution));
        } catch (BuildFailure failure) {
          entries.add(() -> reject(file, failure));
        }
      }
      entries.forEach(Runnable::run);
    }
  }

  private void reject(String file, BuildFailure failure) {
    all.add(new Results(file, agenda, null));
    shell.println(Verdict.CE.inWords() + " in " + Visible.of(file));
    Sections.print(
        shell,
        "The compiler says",
        failure.getMessage().lines().limit(COMPILER_LINES).map(Sections::errorLine).toList());
  }

  public void enter(Solution solution) {
    try (Referee referee = new Referee(agenda.terms(), solution, shell)) {
      Results results = new Results(solution.name(), agenda, referee.seconds);
      all.add(results);
      if (!agenda.keepGoing()) {
        new Judge(referee, agenda, results, shell).run();
        return;
      }
      Progress bar = shell.begin(Visible.of(solution.name()), agenda.tests().size());
      for (int index = 0; index < agenda.tests().size(); index++) {
        results.add(index, referee.judge(agenda.tests().get(index)));
        bar.accept(1);
      }
    }
  }

  /** Prints the table if there is to be one, and returns whether every solution was accepted. */
  public boolean conclude() {
    if (agenda.keepGoing()) {
      printTable();
    }
    return all.stream().allMatch(results -> results.verdict() == Verdict.AC);
  }

  private void printTable() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(row("case", "N", results -> results.name));
    for (int i = 0; i < agenda.tests().size(); i++) {
      int index = i;
      rows.add(
          row(
              agenda.name(index),
              Long.toString(agenda.tests().get(index).input().size()),
              results -> results.cell(index)));
    }
    int[] widths =
        IntStream.range(0, all.size() + 2)
            .map(
                column ->
                    rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow())
            .toArray();
    for (List<String> row : rows) {
      shell.println(
          IntStream.range(0, widths.length)
              .mapToObj(i -> row.get(i) + " ".repeat(widths[i] - row.get(i).length()))
              .collect(joining("  "))
              .stripTrailing());
    }
    shell.println("");
    for (Results results : all) {
      String usage = results.verdict() == Verdict.CE ? "" : " " + results.usage();
      shell.println(
          Visible.of(results.name) + ": " + results.verdict() + agenda.seedInWords() + "." + usage);
    }
  }

  private List<String> row(String name, String size, Function<Results, String> cell) {
    return Stream.concat(Stream.of(name, size), all.stream().map(cell)).map(Visible::of).toList();
  }

  public String json() {
    Json json =
        new Json(
            agenda.terms().problem().id(),
            agenda.seed(),
            all.stream().map(Results::summary).toList());
    return new GsonBuilder().serializeNulls().create().toJson(json) + "\n";
  }
}
