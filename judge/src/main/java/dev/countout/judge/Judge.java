package dev.countout.judge;

import dev.countout.judge.build.Build;
import dev.countout.judge.build.BuildFailure;
import dev.countout.judge.build.Builder;
import dev.countout.judge.build.Solution;
import dev.countout.judge.run.Platform;
import dev.countout.judge.run.TempFolder;
import dev.countout.judge.submission.Submission;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Monitor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/**
 * Builds submissions, and judges each of them on the same cases.
 *
 * @param rules the problem and its limits
 * @param set the cases
 * @param options how much work to do
 * @param platform the computer that builds and runs the programs
 * @param monitor receives notes and progress
 */
public record Judge(
    JudgeRules rules, TestSet set, JudgeOptions options, Platform platform, Monitor monitor) {

  public Results judgeCommand(List<String> command) {
    Solution solution = Solution.ofCommand(command, platform);
    return new Results(
        Submission.ofCommand(solution.name()),
        new SolutionCheck(
                this, new Builder(platform, rules.memoryBytes()), solution, Optional::empty)
            .run());
  }

  /**
   * Judges each submission, and passes its results to {@code listener} before it judges the next.
   */
  public void judgeSources(List<Submission> submissions, Consumer<Results> listener) {
    // All submissions are built first, so that a missing compiler is reported before any long run.
    try (TempFolder folder = new TempFolder()) {
      Builder builder = new Builder(platform, rules.memoryBytes());
      List<Supplier<Findings>> prepared = new ArrayList<>();
      DoubleConsumer bar =
          monitor.begin("building", submissions.size() > 1 ? submissions.size() : 0);
      try (ParallelTasks<Supplier<Findings>> builds =
          new ParallelTasks<>(
              submissions.size(),
              options.jobs(),
              i ->
                  build(
                      submissions.get(i),
                      builder,
                      folder.file(Integer.toString(i)),
                      options.jobs() >= 2 * submissions.size()))) {
        while (prepared.size() < submissions.size()) {
          prepared.add(builds.get(prepared.size()));
          bar.accept(1);
        }
      }
      for (int i = 0; i < submissions.size(); i++) {
        listener.accept(new Results(submissions.get(i), orSkipped(prepared.get(i))));
      }
    }
  }

  /** Builds a submission, and returns the action that judges it or says why it was not built. */
  private Supplier<Findings> build(
      Submission submission, Builder builder, Path folder, boolean hasSpareJob) {
    if (submission.project().isEmpty()) {
      monitor.note(submission.student().name() + ": " + submission.whyNoProject());
      return () -> new Findings.Skipped(submission.whyNoProject());
    }
    try {
      Build build = builder.prepare(submission.project().get(), folder);
      try {
        Programs programs = Programs.of(build, hasSpareJob && options.sanitizes());
        return new SolutionCheck(
                this, builder, programs.plain().named(submission.name()), programs.sanitized())
            ::run;
      } catch (BuildFailure failure) {
        builder.requireWorking(build.language());
        Findings error =
            new Findings.CompileError(
                build.project(),
                failure.command(),
                failure.getMessage(),
                InputHabits.of(build.text()));
        return () -> error;
      }
    } catch (BadInput notItsFault) {
      Findings skipped = skip(notItsFault);
      return () -> skipped;
    }
  }

  private Findings orSkipped(Supplier<Findings> judging) {
    try {
      return judging.get();
    } catch (BadInput notItsFault) {
      return skip(notItsFault);
    }
  }

  /** In a class, one submission that cannot be judged does not stop the others. */
  private Findings skip(BadInput reason) {
    if (!options.isClass()) {
      throw reason;
    }
    monitor.noteOnce(reason.getMessage());
    return new Findings.Skipped(reason.getMessage());
  }
}
