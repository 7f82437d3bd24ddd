package dev.countout.cli.command;

import static dev.countout.cli.command.JudgeArguments.CSV;
import static dev.countout.cli.command.JudgeArguments.JSON;
import static dev.countout.cli.command.JudgeArguments.NO_SANDBOX;
import static dev.countout.cli.command.JudgeArguments.PROJECT;
import static dev.countout.cli.command.JudgeArguments.SAVE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.cli.shell.CheckFailed;
import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.Help;
import dev.countout.cli.shell.Launch;
import dev.countout.cli.shell.Shell;
import dev.countout.judge.Judge;
import dev.countout.judge.JudgeRules;
import dev.countout.judge.Mark;
import dev.countout.judge.TestSet;
import dev.countout.judge.Verdict;
import dev.countout.judge.languages.Language;
import dev.countout.judge.report.SolutionReport;
import dev.countout.judge.run.Platform;
import dev.countout.judge.submission.Submission;
import dev.countout.judge.submission.SubmissionChoices;
import dev.countout.judge.submission.Submissions;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileUses;
import dev.countout.queries.io.TempFolder;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Finds the smallest input on which someone's program is wrong. */
final class JudgeCommand implements Command {
  /** Supplies the platform. Tests pass a fake platform to simulate other operating systems. */
  private final Supplier<Platform> platform;

  JudgeCommand(Supplier<Platform> platform) {
    this.platform = platform;
  }

  @Override
  public List<Option> options() {
    return JudgeArguments.ALL;
  }

  @Override
  public Help help() {
    return new Help(
        Help.Group.TEST,
        "Find the smallest input on which a program is wrong.",
        "judge cses-2163 mine.cpp\njudge cses-2163 -- pypy3 mine.py\njudge homework.problem class.zip --csv marks.csv",
        "judge PROBLEM [OPTION...] (SOURCE | CLASS)...\njudge PROBLEM [OPTION...] --project DIR\njudge PROBLEM [OPTION...] -- COMMAND...",
        ProblemOperand.HELP
            + "\nA SOURCE is in "
            + Language.NAMES
            + ".\nA CLASS is a folder or a zip that holds the work of each student.\nOn Linux, a source is built and run in a sandbox.\nA COMMAND runs with your own rights.");
  }

  @Override
  public void run(Arguments arguments, Shell shell) {
    shell.willWrite(arguments, CSV, JSON);
    Charset encoding = shell.files().encoding();
    if (JudgeArguments.hasClassZip(arguments)) {
      shell.setEncoding(UTF_8.name());
    }
    ProblemOperand chosen = ProblemOperand.read(arguments.operands(), shell);
    JudgeTarget target =
        JudgeTarget.of(
            chosen.rest(), arguments.hasEndOfOptions(), CheckOptions.folder(arguments, PROJECT));
    if (target.isCommand() && chosen.problem().channels().usesFiles()) {
      throw new BadInput(
          chosen.title()
              + " uses files in the program's working folder, and a command has no folder of its own; give the source, or --project");
    }
    JudgeRules rules = JudgeArguments.rules(arguments, chosen, target);
    JudgeDisplay display = JudgeDisplay.of(arguments, target);
    Optional<SaveFolder> save = CheckOptions.folder(arguments, SAVE).map(SaveFolder::new);
    SubmissionChoices choices = JudgeArguments.choices(arguments, target, encoding, save, shell);
    Platform computer = platformFor(target, arguments, shell);

    try (JudgeOutput output = new JudgeOutput(shell);
        TempFolder unpacked = new TempFolder()) {
      output.open(arguments, JSON);
      output.open(arguments, CSV);
      List<Submission> submissions = target.submissions(new Submissions(choices, unpacked, shell));
      FileUses uses = shell.files().uses();
      target.files(submissions).forEach(uses::willRead);
      choices.course().files().map(Path::toFile).forEach(uses::willRead);
      if (display == JudgeDisplay.REPORT) {
        save.ifPresent(folder -> folder.willSaveCase(uses));
      } else {
        save.ifPresent(folder -> folder.willSaveFeedback(target, submissions, uses));
      }

      TestSet set = JudgeArguments.testSet(arguments, chosen, shell);
      Judge judge = new Judge(rules, set, display.options(arguments, target), computer, shell);
      List<Mark> marks =
          target.isCommand()
              ? List.of(judge.judgeCommand(target.words()))
              : judge.judge(submissions);

      SolutionReport reports =
          new SolutionReport(
              rules,
              set,
              computer,
              Launch.command(),
              target.isClass(),
              target.kind() == JudgeTarget.Kind.PROJECT);
      output.write(display, reports, marks, save);
      if (marks.stream().anyMatch(mark -> mark.verdict() != Verdict.AC)) {
        throw new CheckFailed("");
      }
    }
  }

  /** Returns the platform with its sandbox on, if it has one. A class is not judged without one. */
  private Platform platformFor(JudgeTarget target, Arguments arguments, Shell shell) {
    Platform computer = platform.get();
    if (target.isCommand() || arguments.has(NO_SANDBOX)) {
      return computer;
    }
    Optional<String> why = computer.whyNoSandbox();
    if (why.isEmpty()) {
      return computer.withSandbox();
    }
    String missing = "there is no sandbox on this computer, because " + why.get();
    if (target.isClass()) {
      throw new BadInput(
          missing
              + "; without it, a student's program could read or delete your files. Give --no-sandbox to judge the class anyway");
    }
    shell.note(missing + "; the program runs in a folder of its own, but with your rights");
    return computer;
  }
}
