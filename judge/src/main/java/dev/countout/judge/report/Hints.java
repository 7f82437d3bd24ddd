package dev.countout.judge.report;

import dev.countout.judge.CaseResult;
import dev.countout.judge.Findings;
import dev.countout.judge.InputHabits;
import dev.countout.judge.OutputExcerpts;
import dev.countout.judge.Verdict;
import dev.countout.judge.languages.Script;
import dev.countout.judge.run.Platform;
import dev.countout.problems.Channels;
import dev.countout.problems.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Suggests why a program fails, where the cause is not in its algorithm.
 *
 * @param problem the problem
 * @param habits how the source seems to get its input
 */
record Hints(Problem problem, InputHabits habits) {
  static final String ABOUT_DRIVER =
      "To judge a function, give --driver with a small program that calls it.";

  private static final Pattern DENIED =
      Pattern.compile(
          "(?i)permission denied|operation not permitted|PermissionError|AccessDenied|\\bE(ACCES|PERM)\\b");

  /** Returns a hint if the messages of a compiler or a program in the sandbox speak of a denial. */
  static Optional<String> aboutSandbox(Platform platform, Script script, String messages) {
    return Optional.of(
            "Permission was denied, so the sandbox may be the cause. It allows no sockets or shared"
                + " memory, and files only in the working folder. --no-sandbox turns it off, for code that you trust.")
        .filter(
            any ->
                platform.sandboxed()
                    && script.project().isPresent()
                    && DENIED.matcher(messages).find());
  }

  /** Returns the hints about a failed run. */
  List<String> forFailure(Findings.Tested tested, CaseResult failure) {
    OutputExcerpts excerpts = failure.excerpts().orElseThrow();
    List<String> hints = new ArrayList<>();
    if (excerpts.endsWithRightOutput()) {
      hints.add("The right answer comes after other lines. Send debug prints to standard error.");
    }
    if (tested.passesWithExtraText()) {
      hints.add(
          problem.inCatalogue()
              ? "Apart from its extra text or layout, the output is right on every case, but the site would not accept it either."
              : "Every case would pass if extra text were allowed. To allow it, add \"extra-text: yes\" to the problem file.");
    }
    boolean gotNowhere =
        tested.cases().passed().isEmpty()
            && (excerpts.outputBytes() == 0
                || failure.verdict() == Verdict.RE
                || habits.reopensStreams());
    if (hints.isEmpty()) {
      aboutInput(gotNowhere).ifPresent(hints::add);
    }
    if (tested.mayBeAFunction()) {
      hints.add(ABOUT_DRIVER);
    }
    return hints;
  }

  /**
   * Returns a hint about how the program gets its input. {@code gotNowhere} is true if it never
   * worked.
   */
  Optional<String> aboutInput(boolean gotNowhere) {
    Channels channels = problem.channels();
    boolean isSuspect = gotNowhere || !habits.readsStandardInput();
    if (!channels.readsStandardInput()) {
      boolean usesThatWay = channels.usesArguments() ? habits.readsArguments() : habits.opensFile();
      return Optional.of(
              "In this problem, standard input is empty, and the input is in "
                  + channels.inputFile().orElse("the program's arguments")
                  + ".")
          .filter(hint -> gotNowhere && !usesThatWay);
    }
    if (isSuspect && habits.readsArguments()) {
      return otherWay(
          "The source reads its arguments, but the input is on standard input.",
          "\"input-from: arguments\"");
    }
    if (isSuspect && !channels.usesFiles() && (habits.reopensStreams() || habits.opensFile())) {
      return otherWay(
          habits.reopensStreams()
              ? "The source calls freopen. Remove that call, or put it inside #ifndef ONLINE_JUDGE."
              : "The source opens a file by name, but this problem uses standard input and output.",
          "input-from and output-to");
    }
    return Optional.of(
            "The source never reads standard input. It must be a whole program that reads the input and"
                + " prints the answer.")
        .filter(hint -> !habits.readsStandardInput());
  }

  private Optional<String> otherWay(String fact, String keys) {
    return Optional.of(
        problem.inCatalogue()
            ? fact + " The site would not accept this either."
            : fact + " If the statement asks for that, add " + keys + " to the problem file.");
  }
}
