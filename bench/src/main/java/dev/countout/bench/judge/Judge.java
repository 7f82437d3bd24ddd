package dev.countout.bench.judge;

import dev.countout.bench.cases.TestCase;
import dev.countout.cli.shell.Progress;
import dev.countout.cli.shell.Shell;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** Runs one solution until it fails, and reports that failure in the smallest form found. */
final class Judge {
  /** A case that takes this part of the time limit suggests that the largest will take too long. */
  private static final double SLOW = 0.125;

  private final Referee referee;
  private final Agenda agenda;
  private final Results results;
  private final Shell shell;
  private final List<Attempt> passed = new ArrayList<>();

  Judge(Referee referee, Agenda agenda, Results results, Shell shell) {
    this.referee = referee;
    this.agenda = agenda;
    this.results = results;
    this.shell = shell;
  }

  void run() {
    List<TestCase> tests = agenda.tests();
    Deque<Integer> waiting = new ArrayDeque<>(IntStream.range(0, tests.size()).boxed().toList());
    Integer largest =
        waiting.stream()
            .max(Comparator.comparing(index -> tests.get(index).input().size()))
            .orElseThrow();
    Progress bar = shell.begin("judging", tests.size());
    while (!waiting.isEmpty()) {
      int index = waiting.remove();
      Attempt attempt = referee.judge(tests.get(index));
      results.add(index, attempt);
      if (attempt.verdict() != Verdict.AC) {
        shell.println(attempt.verdict().inWords() + " on " + agenda.where(index));
        report(attempt);
        return;
      }
      passed.add(attempt);
      // A slow program would otherwise creep up to its limit through dozens of ever slower cases.
      double beyondStartUp = attempt.run().seconds() - passed.get(0).run().seconds();
      if (beyondStartUp > SLOW * referee.seconds && waiting.remove(largest)) {
        waiting.addFirst(largest);
      }
      bar.accept(1);
    }
    shell.println(
        Verdict.AC.inWords() + " on all " + tests.size() + " cases" + agenda.seedInWords());
    shell.println(results.usage());
  }

  private void report(Attempt failure) {
    shell.begin("shrinking", 0);
    Report report = new Report(referee, shell);
    if (passed.isEmpty() && failure.verdict() == Verdict.RE && referee.failsUnread(failure)) {
      report.printUnread(failure);
      if (agenda.saveDirectory() != null) {
        new Replay(referee, shell).save(failure.test(), agenda.saveDirectory());
      }
      return;
    }
    Verdict again =
        failure.verdict() == Verdict.TLE ? Verdict.TLE : referee.attempt(failure.test()).verdict();
    Attempt smallest =
        again == failure.verdict() ? Reduction.of(failure, referee, agenda.seed()) : failure;
    if (again != failure.verdict()) {
      shell.println("The failure does not repeat: a second run on this input gave " + again + ".");
    }
    if (!extent(smallest).equals(extent(failure))) {
      shell.println("Shrunk from " + extent(failure) + " to " + extent(smallest) + ".");
    }
    OutputPlace place =
        OutputPlace.of(
            agenda.terms().problem(),
            smallest.test().input(),
            smallest.evidence().difference().map(Outputs.Difference::expectedOffset).orElse(0L));
    report.print(smallest, place, passed);
    new Replay(referee, shell).print(smallest, place, agenda.saveDirectory());
  }

  private static String extent(Attempt attempt) {
    int cases = attempt.test().input().cases().size();
    return (cases > 1 ? cases + " cases up to N = " : "N = ") + attempt.size();
  }
}
