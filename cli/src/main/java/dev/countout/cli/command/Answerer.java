package dev.countout.cli.command;

import dev.countout.cli.shell.Progress;
import dev.countout.cli.shell.Shell;
import dev.countout.core.Solvers;
import dev.countout.queries.Query;
import dev.countout.queries.WorkLimit;
import dev.countout.queries.explain.Explanation;
import dev.countout.queries.io.Sink;
import dev.countout.queries.output.AnswerWriter;
import dev.countout.queries.output.Format;
import dev.countout.queries.output.Labels;
import dev.countout.queries.output.Layout;
import dev.countout.queries.text.Arguments;

/** Answers queries with the solvers, work limit and format that the common options choose. */
final class Answerer {
  /**
   * The minimum work for which a progress bar is started. Less work ends long before a bar would
   * appear.
   */
  private static final double MIN_WORK_FOR_BAR = 1e5;

  private final Arguments arguments;
  private final Shell shell;
  private final AnswerOutput output;
  private final Solvers solvers;
  private final WorkLimit limit;

  Answerer(Arguments arguments, Shell shell, AnswerOutput output) {
    this.arguments = arguments;
    this.shell = shell;
    this.output = output;
    Implementation implementation = CommonOptions.implementation(arguments);
    solvers = implementation.solvers(CommonOptions.threads(arguments));
    limit =
        WorkLimit.ofCommand(
            implementation == Implementation.NAIVE, arguments.has(CommonOptions.NO_LIMIT));
  }

  Solvers solvers() {
    return solvers;
  }

  WorkLimit limit() {
    return limit;
  }

  Sink sink() {
    return output.sink();
  }

  /** Answers the one query of a run. {@code judgeLayout} is how the judge format prints a list. */
  void answer(Query query, Layout judgeLayout, Labels labels) {
    double work = limit.charge(query, solvers);
    explainIfAsked(query, labels, /* problem= */ "");
    Progress bar =
        query.isSearch() ? shell.begin("searching", 0) : beginBar("solving", work, query.items());
    query.answer(solvers, limit, writer(judgeLayout, labels, bar));
    sink().text("\n");
  }

  /** Starts a progress bar that counts items. Returns null if the work is too small to need one. */
  Progress beginBar(String label, double work, double items) {
    return work > MIN_WORK_FOR_BAR ? shell.begin(label, items) : null;
  }

  /** Writes the table of --explain and the page of --html, if those options were given. */
  void explainIfAsked(Query query, Labels labels, String problem) {
    if (!CommonOptions.wantsExplanation(arguments)) {
      return;
    }
    shell.begin("tracing", 0);
    Explanation explanation = Explanation.of(query, solvers, limit, labels);
    String table = arguments.has(CommonOptions.EXPLAIN) ? explanation.table() + "\n" : "";
    if (arguments.has(CommonOptions.HTML)) {
      output.writePage(explanation.page(problem));
    }
    sink().text(table);
  }

  AnswerWriter writer(Layout judgeLayout, Labels labels, Progress bar) {
    Format format =
        CommonOptions.format(arguments, labels.areNames() ? Format.LINES : Format.JUDGE);
    return new AnswerWriter(sink(), format, judgeLayout, labels, bar);
  }
}
