package dev.countout.judge;

import dev.countout.judge.languages.Project;
import dev.countout.judge.languages.Script;
import dev.countout.problems.cases.TestCase;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;

/** What judging found out about one solution. Findings are plain data. */
public sealed interface Findings {
  Verdict verdict();

  /** Returns the result of each case that was run. */
  default CaseResults cases() {
    return new CaseResults(new TreeMap<>());
  }

  /** Returns the case that a report shows: the smallest failure, or the one with a warning. */
  default Optional<TestCase> shownCase() {
    return Optional.empty();
  }

  /** Returns whether the solution may be only a function, which needs a driver to be judged. */
  default boolean mayBeAFunction() {
    return false;
  }

  /**
   * The solution could not be judged, through no fault of its code.
   *
   * @param reason why not
   */
  record Skipped(String reason) implements Findings {
    @Override
    public Verdict verdict() {
      return Verdict.SKIPPED;
    }
  }

  /**
   * The solution does not build.
   *
   * @param script the steps of its build, up to the one that failed
   * @param habits how it seems to get its input
   * @param output what the compiler printed
   */
  record CompileError(Script script, String output, InputHabits habits) implements Findings {
    public Project project() {
      return script.project().orElseThrow();
    }

    @Override
    public Verdict verdict() {
      return Verdict.CE;
    }

    @Override
    public boolean mayBeAFunction() {
      return !habits.readsStandardInput();
    }
  }

  /**
   * The solution was run.
   *
   * @param script how it was built and run
   * @param timeLimit the seconds that it had for each case
   * @param cases the result of each case that was run
   * @param counterexample its first failure, if it has one
   * @param bug undefined behaviour: on the counterexample if there is one, or else on any case
   * @param warnings the compiler's serious warnings, if the solution failed
   * @param habits how it seems to get its input, if it failed
   * @param passesWithExtraText whether it failed, but would pass every case if extra text were
   *     allowed
   */
  record Tested(
      Script script,
      double timeLimit,
      CaseResults cases,
      Optional<Counterexample> counterexample,
      Optional<SanitizerCheck.Bug> bug,
      List<String> warnings,
      InputHabits habits,
      boolean passesWithExtraText)
      implements Findings {
    @Override
    public Verdict verdict() {
      return cases.verdict();
    }

    @Override
    public boolean mayBeAFunction() {
      return script.project().filter(project -> project.driver().isEmpty()).isPresent()
          && cases.byIndex().values().stream()
              .allMatch(
                  result ->
                      result.verdict() == Verdict.WA
                          && result.excerpts().orElseThrow().outputBytes() == 0);
    }

    @Override
    public Optional<TestCase> shownCase() {
      return counterexample
          .map(found -> found.smallest().test())
          .or(() -> bug.map(SanitizerCheck.Bug::test));
    }
  }
}
