package dev.countout.judge;

import dev.countout.judge.JudgeOptions.Extra;
import dev.countout.judge.languages.BuildFailure;
import dev.countout.judge.languages.Builder;
import dev.countout.judge.languages.InstalledTools;
import dev.countout.judge.languages.Project;
import dev.countout.judge.languages.Solution;
import dev.countout.judge.run.Platform;
import dev.countout.judge.submission.Candidate;
import dev.countout.judge.submission.Submission;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Monitor;
import dev.countout.queries.io.TempFolder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Builds submissions, and judges each of them on the same cases. */
public final class Judge {
  /**
   * A candidate that has been run on the cases.
   *
   * @param score how well it did
   * @param findings looks into its failure, which is worth doing only for the best candidate
   */
  private record Tried(BestCandidate.Score score, Supplier<Findings> findings) {
    static Tried of(Findings notRun) {
      return new Tried(new BestCandidate.Score(notRun.verdict(), 0), () -> notRun);
    }
  }

  /** A candidate whose build is over. */
  @FunctionalInterface
  private interface Built {
    /** Runs the cases, and stops once it can no longer pass {@code needed} of them. */
    Tried run(int needed);
  }

  private final JudgeContext context;
  private final Platform platform;

  /** Whether each template file that has been tried passes by itself, by the file's digest. */
  private final Map<String, Boolean> passesAlone = new HashMap<>();

  public Judge(
      JudgeRules rules, TestSet set, JudgeOptions options, Platform platform, Monitor monitor) {
    this.platform = platform;
    context =
        new JudgeContext(
            rules, set, options, new InstalledTools(platform, rules.memoryBytes()), monitor);
  }

  public Mark judgeCommand(List<String> command) {
    String name = String.join(" ", command);
    SolutionCheck check =
        SolutionCheck.ofCommand(context, name, Solution.ofCommand(command, platform));
    return Mark.ofCommand(name, check.findings(check.runCases(0)));
  }

  /** Returns one mark for each submission. */
  public List<Mark> judge(List<Submission> submissions) {
    // Everyone's first candidate is built now, so a missing compiler is reported before any long
    // run.
    try (TempFolder folder = new TempFolder()) {
      boolean hasSpareJob = context.options().jobs() >= 2 * submissions.size();
      List<Optional<Built>> firsts = new ArrayList<>();
      DoubleConsumer bar =
          context.monitor().begin("building", submissions.size() > 1 ? submissions.size() : 0);
      try (ParallelTasks<Optional<Built>> builds =
          new ParallelTasks<>(
              submissions.size(),
              context.options().jobs(),
              i ->
                  submissions.get(i).candidates().stream()
                      .findFirst()
                      .map(first -> build(submissions.get(i), first, folder, hasSpareJob)))) {
        while (firsts.size() < submissions.size()) {
          firsts.add(builds.get(firsts.size()));
          bar.accept(1);
        }
      }
      return IntStream.range(0, submissions.size())
          .mapToObj(i -> mark(submissions.get(i), firsts.get(i)))
          .toList();
    }
  }

  private Mark mark(Submission submission, Optional<Built> first) {
    submission
        .faults()
        .forEach(fault -> context.monitor().note(submission.student().name() + ": " + fault));
    if (first.isEmpty()) {
      return Mark.of(
          submission, submission.entry(), 0, new Findings.Skipped(submission.faults().get(0)));
    }
    try (TempFolder folder = new TempFolder()) {
      List<Candidate> candidates = withoutTeachersSolution(submission, folder);
      List<Tried> tried = new ArrayList<>();
      OptionalInt best =
          BestCandidate.among(
              candidates.size(),
              (index, needed) -> {
                Candidate next = candidates.get(index);
                Built built =
                    next.equals(submission.candidates().get(0))
                        ? first.get()
                        : build(submission, next, folder, /* hasSpareJob= */ false);
                tried.add(orSkipped(() -> built.run(needed), Tried::of));
                return tried.get(index).score();
              });
      if (best.isEmpty()) {
        String reason =
            "none of the first %d of %d possible programs passes; give --main with the file to judge"
                .formatted(BestCandidate.MAX_TRIED, candidates.size());
        context.monitor().note(submission.student().name() + ": " + reason);
        return Mark.of(submission, submission.entry(), 0, new Findings.Skipped(reason));
      }
      Findings findings = orSkipped(tried.get(best.getAsInt()).findings(), skipped -> skipped);
      return Mark.of(
          submission, candidates.get(best.getAsInt()).path(), candidates.size(), findings);
    }
  }

  /** Leaves out each template file that passes by itself, unless that would leave nothing. */
  private List<Candidate> withoutTeachersSolution(Submission submission, TempFolder folder) {
    List<Candidate> all = submission.candidates();
    List<Candidate> own =
        all.stream()
            .filter(each -> all.size() == 1 || !isTeachersSolution(submission, each, folder))
            .toList();
    return own.isEmpty() ? all : own;
  }

  private boolean isTeachersSolution(
      Submission submission, Candidate candidate, TempFolder folder) {
    String digest = submission.templateFiles().get(candidate.path());
    if (digest != null && !passesAlone.containsKey(digest)) {
      Candidate alone =
          new Candidate(candidate.path(), candidate.project().alone(), candidate.isImported());
      Built built = build(submission, alone, folder, /* hasSpareJob= */ false);
      passesAlone.put(
          digest,
          orSkipped(() -> built.run(context.set().size()), Tried::of).score().verdict()
              == Verdict.AC);
      if (passesAlone.get(digest)) {
        context
            .monitor()
            .note(
                "most students have the same "
                    + candidate.project().entry()
                    + ", and it passes by itself, so it is taken for the teacher's solution; it counts"
                    + " only for a student who has no other program");
      }
    }
    return passesAlone.getOrDefault(digest, false);
  }

  private Built build(
      Submission submission, Candidate candidate, TempFolder folder, boolean hasSpareJob) {
    return orSkipped(
        () -> {
          Project project = candidate.project();
          Builder builder = context.tools().builderOf(project, folder);
          try {
            String name = submission.shownFolder() + candidate.path();
            SolutionCheck check = SolutionCheck.build(context, name, builder, hasSpareJob);
            return needed -> run(check, needed);
          } catch (BuildFailure failure) {
            context.tools().requireWorking(project.language());
            InputHabits habits =
                InputHabits.of(project.hasMain(), project.language().recipe(), project.text());
            Findings error =
                new Findings.CompileError(failure.script(), failure.getMessage(), habits);
            return needed -> Tried.of(error);
          }
        },
        skipped -> needed -> Tried.of(skipped));
  }

  private static Tried run(SolutionCheck check, int needed) {
    CaseResults cases = check.runCases(needed);
    return new Tried(
        new BestCandidate.Score(cases.verdict(), cases.passed().size()),
        () -> check.findings(cases));
  }

  /** In a class, one program that cannot be judged does not stop the others. */
  private <T> T orSkipped(Supplier<T> action, Function<Findings, T> ifSkipped) {
    try {
      return action.get();
    } catch (BadInput notItsFault) {
      if (!context.options().has(Extra.SKIP_WHAT_CANNOT_BE_JUDGED)) {
        throw notItsFault;
      }
      context.monitor().noteOnce(notItsFault.getMessage());
      return ifSkipped.apply(new Findings.Skipped(notItsFault.getMessage()));
    }
  }
}
