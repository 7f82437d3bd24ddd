package dev.countout.bench.cases;

import static java.util.stream.Collectors.toSet;

import dev.countout.cli.problem.Problem;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.OutputFile;
import dev.countout.cli.shell.Progress;
import dev.countout.cli.shell.Shell;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Writes a test set as the pairs of files that online-judge-tools reads. */
public final class SuiteWriter {
  /** Lists the cases that were written, so that a later run can tell them from the user's own. */
  private static final String RECORD = ".countout-suite";

  private static final int MAX_FILES_NAMED = 20;

  private SuiteWriter() {}

  /** Writes every case, or none if a file is in the way and {@code force} is not given. */
  public static void write(
      Problem problem, List<TestCase> tests, String directory, boolean force, Shell shell) {
    List<CaseFiles> files = new ArrayList<>();
    for (TestCase test : tests) {
      CaseFiles pair = new CaseFiles(directory, name(files.size(), test));
      for (File file : List.of(pair.input(), pair.answer())) {
        if (!force && file.exists()) {
          throw Failure.badInput(file + " exists, so nothing was written; --force replaces it");
        }
      }
      files.add(pair);
    }
    boolean hadRecord = new File(directory, RECORD).exists();
    Set<CaseFiles> earlier = new LinkedHashSet<>(hadRecord ? writtenEarlier(directory) : List.of());
    earlier.removeAll(Set.copyOf(files));
    // Recorded first, so that --force can also clear up after a run that fails.
    record(directory, Stream.concat(earlier.stream(), files.stream()).toList());
    Progress bar = shell.begin("writing", tests.size());
    for (int i = 0; i < tests.size(); i++) {
      files.get(i).write(problem, tests.get(i));
      bar.accept(1);
    }
    shell.note("wrote " + tests.size() + " cases to " + directory);
    if (force) {
      earlier.forEach(SuiteWriter::delete);
      record(directory, files);
    } else if (!earlier.isEmpty()) {
      shell.note("an earlier run's cases are there too; --force removes them");
    }
    if (!hadRecord) {
      noteLeftovers(directory, files, shell);
    }
  }

  /**
   * Names the other cases in a folder that had no list. They may be the user's, so they are kept.
   */
  private static void noteLeftovers(String directory, List<CaseFiles> written, Shell shell) {
    Set<String> ours =
        written.stream()
            .flatMap(pair -> Stream.of(pair.input(), pair.answer()))
            .map(File::getName)
            .collect(toSet());
    List<String> others =
        fileNames(directory)
            .filter(name -> (name.endsWith(".in") || name.endsWith(".out")) && !ours.contains(name))
            .toList();
    if (!others.isEmpty()) {
      int named = Math.min(others.size(), MAX_FILES_NAMED);
      shell.note(
          ("kept the other cases in " + directory + "; delete any that you do not want: ")
              + String.join(", ", others.subList(0, named))
              + (named < others.size() ? " and " + (others.size() - named) + " more" : ""));
    }
  }

  private static Stream<String> fileNames(String directory) {
    return Stream.of(Objects.requireNonNullElse(new File(directory).list(), new String[0]))
        .sorted();
  }

  private static void record(String directory, List<CaseFiles> files) {
    CaseFiles.makeFolder(directory);
    OutputFile.write(
        new File(directory, RECORD).getPath(),
        out -> files.forEach(pair -> out.text(pair.name() + "\n")));
  }

  public static String name(int index, TestCase test) {
    return String.format(Locale.ROOT, "%03d-%s", index + 1, test.name());
  }

  private static List<CaseFiles> writtenEarlier(String directory) {
    Path record = new File(directory, RECORD).toPath();
    try {
      Set<String> recorded = Set.copyOf(Files.readAllLines(record));
      return fileNames(directory)
          .filter(name -> name.endsWith(".in"))
          .map(name -> new CaseFiles(directory, name.substring(0, name.length() - ".in".length())))
          .filter(pair -> recorded.contains(pair.name()))
          .toList();
    } catch (IOException e) {
      throw Failure.cannotRead(record.toString(), e);
    }
  }

  private static void delete(CaseFiles pair) {
    for (File file : List.of(pair.input(), pair.answer())) {
      try {
        Files.deleteIfExists(file.toPath());
      } catch (IOException e) {
        throw Failure.cannotWrite(file.getPath(), e);
      }
    }
  }
}
