package dev.countout.problems.cases;

import static java.util.stream.Collectors.toSet;

import dev.countout.problems.Problem;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileUses;
import dev.countout.queries.io.Monitor;
import dev.countout.queries.io.OutputFile;
import dev.countout.queries.io.Visible;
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
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/**
 * Writes a test suite as pairs of NAME.in and NAME.out files, which online-judge-tools can read.
 */
public final class SuiteWriter {
  /**
   * The name of the file that lists the generated cases. A later run reads this file to tell
   * generated cases from the user's own.
   */
  private static final String LIST_FILE = ".countout-suite";

  private static final int MAX_FILES_NAMED = 20;

  private SuiteWriter() {}

  /**
   * Writes every case. If one of the files already exists and {@code force} is false, throws an
   * error and writes nothing.
   */
  public static void write(
      Problem problem,
      List<TestCase> tests,
      String directory,
      boolean force,
      FileUses uses,
      Monitor monitor) {
    List<CaseFiles> files = new ArrayList<>();
    for (TestCase test : tests) {
      CaseFiles pair = new CaseFiles(directory, name(files.size(), test));
      for (File file : List.of(pair.input(), pair.answer())) {
        if (!force && file.exists()) {
          throw new BadInput(
              file + " already exists, so nothing was written; add --force to replace it");
        }
      }
      files.add(pair);
    }
    uses.willWriteInside(
        "--suite",
        directory,
        Stream.concat(
                Stream.of(new File(directory, LIST_FILE)), files.stream().flatMap(CaseFiles::both))
            .toList());
    boolean hadList = new File(directory, LIST_FILE).exists();
    Set<CaseFiles> earlier = new LinkedHashSet<>(hadList ? writtenEarlier(directory) : List.of());
    earlier.removeAll(Set.copyOf(files));
    // Write the list before the cases, so that --force can also clean up after a run that fails.
    writeList(directory, Stream.concat(earlier.stream(), files.stream()).toList());
    DoubleConsumer bar = monitor.begin("writing", tests.size());
    for (int i = 0; i < tests.size(); i++) {
      files.get(i).write(problem, tests.get(i));
      bar.accept(1);
    }
    monitor.note("wrote " + Visible.count(tests.size(), "case") + " to " + directory);
    if (force) {
      earlier.forEach(CaseFiles::delete);
      writeList(directory, files);
    } else if (!earlier.isEmpty()) {
      monitor.note("the folder also has cases from an earlier run; add --force to remove them");
    }
    if (!hadList) {
      noteLeftovers(directory, files, monitor);
    }
  }

  /**
   * Prints a note about the cases in the folder that this run did not write. This is for a folder
   * with no list of generated cases: its files may be the user's own, so they are not deleted.
   */
  private static void noteLeftovers(String directory, List<CaseFiles> written, Monitor monitor) {
    Set<String> ours =
        written.stream().flatMap(CaseFiles::both).map(File::getName).collect(toSet());
    List<String> others =
        fileNames(directory)
            .filter(name -> (name.endsWith(".in") || name.endsWith(".out")) && !ours.contains(name))
            .toList();
    if (!others.isEmpty()) {
      int named = Math.min(others.size(), MAX_FILES_NAMED);
      monitor.note(
          ("kept the other cases in " + directory + "; delete any that you do not want: ")
              + String.join(", ", others.subList(0, named))
              + (named < others.size() ? " and " + (others.size() - named) + " more" : ""));
    }
  }

  private static Stream<String> fileNames(String directory) {
    return Stream.of(Objects.requireNonNullElse(new File(directory).list(), new String[0]))
        .sorted();
  }

  private static void writeList(String directory, List<CaseFiles> files) {
    CaseFiles.makeFolder(directory);
    OutputFile.write(
        new File(directory, LIST_FILE).getPath(),
        out -> files.forEach(pair -> out.text(pair.name() + "\n")));
  }

  public static String name(int index, TestCase test) {
    return String.format(Locale.ROOT, "%03d-%s", index + 1, test.name());
  }

  private static List<CaseFiles> writtenEarlier(String directory) {
    Path list = new File(directory, LIST_FILE).toPath();
    try {
      Set<String> recorded = Set.copyOf(Files.readAllLines(list));
      return fileNames(directory)
          .filter(name -> name.endsWith(".in"))
          .map(name -> new CaseFiles(directory, name.substring(0, name.length() - ".in".length())))
          .filter(pair -> recorded.contains(pair.name()))
          .toList();
    } catch (IOException e) {
      throw BadInput.cannotRead(list.toString(), e);
    }
  }
}
