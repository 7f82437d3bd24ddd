package dev.countout.bench.cases;

import dev.countout.bench.cases.TestSet.Test;
import dev.countout.cli.command.Implementation;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Progress;
import dev.countout.cli.shell.Shell;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Writes a test set as the pairs of files that online-judge-tools reads. */
public final class Suite {

  private Suite() {}

  /** Writes every case, or none if a file is in the way and {@code force} is not given. */
  public static void write(TestSet set, String directory, boolean force, Shell shell) {
    List<Test> tests = set.tests();
    List<CaseFiles> files = new ArrayList<>();
    for (Test test : tests) {
      String name = String.format(Locale.ROOT, "%03d-%s", files.size() + 1, test.kind());
      CaseFiles pair = new CaseFiles(directory, name);
      for (File file : List.of(pair.input(), pair.answer())) {
        if (!force && file.exists()) {
          throw Failure.refusal(file + " exists, so nothing was written; --force replaces it");
        }
      }
      files.add(pair);
      shell.expectHeap(Implementation.FAST.bytesPerValue * (double) test.input().length());
    }
    Progress bar = shell.begin("writing", tests.size());
    for (int i = 0; i < tests.size(); i++) {
      files.get(i).write(set.entry(), tests.get(i).input());
      bar.accept(1);
    }
    shell.note("wrote " + tests.size() + " cases to " + directory);
  }
}
