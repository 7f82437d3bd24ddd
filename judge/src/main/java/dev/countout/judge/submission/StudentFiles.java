package dev.countout.judge.submission;

import dev.countout.judge.languages.Language;
import dev.countout.judge.languages.Location;
import dev.countout.judge.languages.SourceFile;
import dev.countout.judge.languages.SourceTree;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.TempFolder;
import dev.countout.queries.io.Visible;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Reads all that one student has handed in, and opens the zips in it. */
final class StudentFiles {
  /** How many zips deep a student's files may be. */
  private static final int MAX_NESTING = 4;

  private static final int MAX_FILES_NAMED = 3;

  /**
   * Files that are built together, and never with those of another attempt.
   *
   * @param tree the files
   * @param pathInClass gives the path that a file has in the class, from its path in the tree
   */
  private record Attempt(SourceTree tree, UnaryOperator<String> pathInClass) {}

  private final SubmissionChoices choices;
  private final Unpacker unpacker;
  private final List<Attempt> attempts = new ArrayList<>();
  private final List<Candidates.Source> sources = new ArrayList<>();
  private final List<Path> files = new ArrayList<>();
  private final Set<String> setAside = new TreeSet<>();

  /** Why some of the files could not be read. */
  private final List<String> faults = new ArrayList<>();

  StudentFiles(TempFolder folder, SubmissionChoices choices) {
    this.choices = choices;
    unpacker = Unpacker.ofStudent(folder);
  }

  /** Adds an attempt, and one more for each zip in it. */
  void add(
      Supplier<SortedMap<String, Path>> listing,
      Location location,
      UnaryOperator<String> pathInClass) {
    SortedMap<String, Path> kept;
    try {
      kept = new TreeMap<>(listing.get());
      files.addAll(kept.values());
      Map<String, String> aside = SetAside.among(kept.keySet());
      setAside.addAll(aside.values());
      kept.keySet().removeIf(path -> aside.containsKey(path) || path.endsWith("/"));
      kept.values().removeIf(choices.course()::isDriver);
      SourceTree tree = new SourceTree(kept, location);
      for (SourceFile source : tree.sources()) {
        sources.add(
            new Candidates.Source(attempts.size(), pathInClass.apply(source.name()), source));
      }
      attempts.add(new Attempt(tree, pathInClass));
    } catch (BadInput unreadable) {
      faults.add(unreadable.getMessage());
      return;
    }
    kept.forEach(
        (path, file) -> {
          if (Unpacker.isZip(path)) {
            addZip(file, pathInClass.apply(path), location.inside(path));
          }
        });
  }

  /** Adds the files of a zip whose path in the class is {@code name}. */
  void addZip(Path file, String name, Location location) {
    if (location.zips().size() > MAX_NESTING) {
      faults.add(
          "cannot unpack %s: it is over the limit of %d zips inside each other"
              .formatted(name, MAX_NESTING));
    } else {
      add(() -> unpacker.unpack(file, name), location, path -> name + "/" + path);
    }
  }

  /** Returns the student's submission. */
  Submission submission(Student student, String shownFolder, String entry) {
    List<Candidate> candidates =
        Candidates.among(sources, choices.main(), choices.course().driverSources()).stream()
            .map(
                choice ->
                    new Candidate(
                        choice.source().path(),
                        choices
                            .course()
                            .projectOf(
                                attempts.get(choice.source().attempt()).tree(),
                                choice.source().file().name()),
                        choice.isImported()))
            .toList();
    List<String> reasons = candidates.isEmpty() && faults.isEmpty() ? List.of(whyNone()) : faults;
    return new Submission(student, shownFolder, entry, candidates, Map.of(), reasons, files);
  }

  private String whyNone() {
    if (!sources.isEmpty()) {
      return choices.course().drivers().isEmpty()
          ? "no source has a main function; to judge a function, give --driver"
          : choices.course().whyNoSourceSuits();
    }
    List<String> found =
        attempts.stream().flatMap(attempt -> attempt.tree().files().keySet().stream()).toList();
    return (found.isEmpty()
            ? "there is no file to judge"
            : "found "
                + Visible.some(found, MAX_FILES_NAMED)
                + ", but no source in "
                + Language.NAMES)
        + (setAside.isEmpty()
            ? ""
            : "; set aside as hidden or installed: "
                + Visible.some(List.copyOf(setAside), MAX_FILES_NAMED));
  }
}
