package dev.countout.judge.report;

import dev.countout.judge.Results;
import dev.countout.judge.Verdict;
import dev.countout.problems.cases.CaseFiles;
import dev.countout.queries.io.OutputFile;
import java.io.File;
import java.util.List;
import java.util.Optional;

/**
 * The folder of {@code --save}, when several solutions are judged. Each solution that fails or has
 * a warning gets a subfolder with its report and its failing input.
 *
 * @param folder the folder
 * @param reports writes each report
 */
public record Feedback(String folder, SolutionReport reports) {
  public void save(Results results) {
    if (results.verdict() == Verdict.AC && results.tested().orElseThrow().bug().isEmpty()) {
      return;
    }
    String own = new File(folder, results.submission().folderName()).getPath();
    List<String> lines = reports.lines(results, Optional.of(own));
    CaseFiles.makeFolder(own);
    OutputFile.write(
        new File(own, "report.txt").getPath(),
        out -> lines.forEach(line -> out.text(line).text("\n")));
  }
}
