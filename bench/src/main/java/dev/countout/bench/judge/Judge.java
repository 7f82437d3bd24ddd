package dev.countout.bench.judge;

import dev.countout.bench.cases.CaseFiles;
import dev.countout.bench.judge.JudgeOptions.Display;
import dev.countout.bench.process.BuildFailure;
import dev.countout.bench.process.Platform;
import dev.countout.bench.process.Solution;
import dev.countout.bench.process.SourceBuild;
import dev.countout.bench.process.SourceFile;
import dev.countout.bench.process.TempFolder;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.OutputFile;
import dev.countout.cli.shell.Progress;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Visible;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Builds submissions, and judges each of them on the same cases.
 *
 * @param rules the problem and its limits
 * @param set the cases
 * @param options how to work, and what to produce
 * @param platform the computer that builds and runs the programs
 * @param shell where reports and notes are printed
 */
public record Judge(
    JudgeRules rules, TestSet set, JudgeOptions options, Platform platform, Shell shell) {
  private static final int MAX_COMPILER_LINES = 30;

  public Results judgeCommand(List<String> command) {
    Solution solution = Solution.ofCommand(command, platform);
    return judge(solution, solution.name(), "command");
  }

  public List<Results> judgeSources(List<Submission> submissions) {
    // All submissions are built first, so that a missing compiler is reported before any long run.
    try (TempFolder folder = new TempFolder()) {
      List<Supplier<Results>> prepared = new ArrayList<>();
      Progress bar = shell.begin("building", submissions.size() > 1 ? submissions.size() : 0);
      try (ParallelTasks<Supplier<Results>> builds =
          new ParallelTasks<>(
              submissions.size(),
              options.jobs(),
              i -> build(submissions.get(i), folder.file("built" + i)))) {
        while (prepared.size() < submissions.size()) {
          prepared.add(builds.get(prepared.size()));
          bar.accept(1);
        }
      }
      return prepared.stream().map(Supplier::get).toList();
    }
  }

  /**
   * Builds a submission, and returns the action that judges it or reports why it could not be
   * built.
   */
  private Supplier<Results> build(Submission submission, Path product) {
    SourceBuild build;
    try {
      build = SourceBuild.of(SourceFile.read(submission.file()), platform, product);
    } catch (Failure failure) {
      if (options.display() != Display.TABLE_BY_SUBMISSION) {
        throw failure;
      }
      return () -> skip(submission, failure.getMessage());
    }
    try {
      Solution solution = build.run();
      return () -> judge(solution, submission.name(), submission.folderName());
    } catch (BuildFailure failure) {
      return () -> reportCompileError(submission, build, failure.getMessage());
    }
  }

  private Results judge(Solution solution, String name, String folderName) {
    Report report = newReport();
    Results results = new SolutionCheck(this, solution, report, saveFolder(folderName)).run(name);
    if (results.verdict() != Verdict.AC || !results.note().isEmpty()) {
      save(report, folderName);
    }
    return results;
  }

  private Results skip(Submission submission, String reason) {
    shell.note(reason);
    Report report = newReport();
    report.line(Verdict.SKIPPED.inWords() + ": " + Visible.of(reason));
    save(report, submission.folderName());
    return Results.notRun(submission.name(), Verdict.SKIPPED, reason, List.of());
  }

  private Results reportCompileError(
      Submission submission, SourceBuild build, String compilerOutput) {
    Report report = newReport();
    report.line(Verdict.CE.inWords() + " in " + Visible.of(submission.file()));
    report.quote("The compiler says", compilerOutput.lines().limit(MAX_COMPILER_LINES).toList());
    report.section(
        "The compile command was", List.of(Visible.of(CommandLines.quoted(build.shownCommand()))));
    report.paragraph(
        "To use other flags, build the program yourself, and then run judge PROBLEM -- COMMAND.");
    if (platform.os() == Platform.Os.MAC && compilerOutput.contains("bits/stdc++.h")) {
      report.line(
          "On macOS, g++ is really Clang, which has no bits/stdc++.h. Include the standard headers"
              + " that the program needs, or install GCC.");
    }
    if (!build.source().readsInput()) {
      report.line(FailureReport.READ_STANDARD_INPUT);
    }
    save(report, submission.folderName());
    String firstError =
        Stream.concat(
                compilerOutput.lines().filter(line -> line.matches("(?i).*error\\b.*")),
                compilerOutput.lines())
            .findFirst()
            .map(line -> line.replace(submission.file() + ":", "line "))
            .orElse("");
    return Results.notRun(submission.name(), Verdict.CE, firstError, report.lines());
  }

  private Report newReport() {
    return new Report(options.display() == Display.REPORT ? shell::println : line -> {});
  }

  /** Returns where a solution's failure is saved. With a table, each has a subfolder of its own. */
  private Optional<String> saveFolder(String folderName) {
    return options
        .saveFolder()
        .map(
            folder ->
                options.display() == Display.REPORT
                    ? folder
                    : new File(folder, folderName).getPath());
  }

  /** Saves a report that was not printed. */
  private void save(Report report, String folderName) {
    Optional<String> folder = saveFolder(folderName);
    if (folder.isPresent() && options.display() != Display.REPORT) {
      CaseFiles.makeFolder(folder.get());
      OutputFile.write(
          new File(folder.get(), "report.txt").getPath(),
          out -> report.lines().forEach(line -> out.text(line).text("\n")));
    }
  }
}
