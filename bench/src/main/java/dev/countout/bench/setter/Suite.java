package dev.countout.bench.setter;

import dev.countout.bench.cases.TestSet;
import dev.countout.bench.cases.TestSet.Test;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Writes a test set as the pairs of files that online-judge-tools reads. */
public final class Suite {
  /** An input and a solver's working copy of it, with the arrays that grew into them. */
  private static final double BYTES_PER_SEAT = 16;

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
      shell.heap().expectSeats(test.input().size());
    }
    shell.heap().addPerSeat(BYTES_PER_SEAT);
    shell.progress().begin("writing", tests.stream().mapToDouble(t -> t.input().size()).sum());
    for (int i = 0; i < tests.size(); i++) {
      files.get(i).write(tests.get(i).input());
      shell.progress().accept(tests.get(i).input().size());
    }
    shell.note("wrote " + tests.size() + " cases to " + directory);
  }
}
