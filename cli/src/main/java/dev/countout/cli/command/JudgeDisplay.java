package dev.countout.cli.command;

import static dev.countout.cli.command.JudgeArguments.CSV;
import static dev.countout.cli.command.JudgeArguments.KEEP_GOING;
import static dev.countout.cli.command.JudgeArguments.NO_SANITIZE;
import static dev.countout.cli.command.JudgeArguments.SAVE;

import dev.countout.judge.JudgeOptions;
import dev.countout.judge.JudgeOptions.Extra;
import dev.countout.judge.JudgeOptions.StopRule;
import dev.countout.judge.submission.Submissions;
import dev.countout.queries.text.Arguments;
import java.util.EnumSet;
import java.util.Set;

/** What {@code judge} prints on standard output. This decides how much work the judge must do. */
enum JudgeDisplay {
  /** The full report on one solution. */
  REPORT,
  /** A table with a row for each case, and a column for each solution. */
  TABLE_BY_CASE,
  /** A table with a row for each student. */
  TABLE_BY_STUDENT;

  static JudgeDisplay of(Arguments arguments, JudgeTarget target) {
    boolean keepGoing = arguments.has(KEEP_GOING);
    if (target.isClass()
        && (!keepGoing || target.words().stream().anyMatch(Submissions::holdsSeveralFiles))) {
      return TABLE_BY_STUDENT;
    }
    return keepGoing || (!target.isCommand() && target.words().size() > 1) ? TABLE_BY_CASE : REPORT;
  }

  /** Returns the work that this display, and the files that the options ask for, need. */
  JudgeOptions options(Arguments arguments, JudgeTarget target) {
    Set<Extra> extras = EnumSet.noneOf(Extra.class);
    if (this != TABLE_BY_CASE || arguments.has(CSV) || arguments.has(SAVE)) {
      extras.add(Extra.SHRINK);
    }
    if (this != TABLE_BY_STUDENT || arguments.has(SAVE)) {
      extras.add(Extra.DIAGNOSE);
    }
    if (!arguments.has(NO_SANITIZE)) {
      extras.add(Extra.SANITIZE);
    }
    if (target.isClass()) {
      extras.add(Extra.SKIP_WHAT_CANNOT_BE_JUDGED);
    }
    return new JudgeOptions(stopRule(arguments), JudgeArguments.jobs(arguments, target), extras);
  }

  private StopRule stopRule(Arguments arguments) {
    if (arguments.has(KEEP_GOING) || this == TABLE_BY_CASE) {
      return StopRule.NEVER;
    }
    return this == REPORT && !arguments.has(CSV)
        ? StopRule.FIRST_FAILURE
        : StopRule.REPEATED_TIMEOUTS;
  }
}
