package dev.countout.judge.submission;

import static java.util.stream.Collectors.groupingBy;

import dev.countout.judge.build.Language;
import dev.countout.judge.run.TempFolder;
import dev.countout.queries.io.FileNames;
import dev.countout.queries.io.Monitor;
import dev.countout.queries.io.Visible;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A class as a teacher downloads it: a folder or a zip, with each student's work directly inside.
 */
final class ClassFolder {
  /** The maximum number of skipped files that are listed in the note. */
  private static final int MAX_NAMED = 5;

  /** The files directly inside the class, by name. */
  private final SortedMap<String, Path> files = new TreeMap<>();

  /** The folders directly inside it, by their names with a slash at the end, and their files. */
  private final SortedMap<String, Supplier<SortedMap<String, Path>>> folders = new TreeMap<>();

  private final TempFolder temporary;
  private final Monitor monitor;

  /** Opens a class. An entry for which {@code isOutput} is true is no student. */
  ClassFolder(String name, Predicate<Path> isOutput, TempFolder temporary, Monitor monitor) {
    this.temporary = temporary;
    this.monitor = monitor;
    Path path = FileNames.path(name);
    if (Files.isDirectory(path)) {
      listFolder(path, isOutput);
      return;
    }
    listZip(Unpacker.ofClass(temporary).unpack(path, name));
    if (files.isEmpty()
        && folders.size() == 1
        && !folders.firstKey().contains("_assignsubmission_")) {
      monitor.note(
          name
              + " holds only the folder "
              + folders.firstKey()
              + ", so that folder is the class; for one program of several files, use --project");
      listZip(folders.remove(folders.firstKey()).get());
    }
  }

  /** A link directly inside the class is the teacher's own, so it is followed. */
  private void listFolder(Path folder, Predicate<Path> isOutput) {
    for (Path path : Work.entriesOf(folder)) {
      String name = path.getFileName().toString();
      if (SetAside.isHidden(name) || isOutput.test(path)) {
        continue;
      }
      if (Files.isDirectory(path)) {
        folders.put(name + "/", () -> Work.filesIn(path));
      } else if (Files.isRegularFile(path) || !Files.exists(path)) {
        files.put(name, path);
      }
    }
  }

  private void listZip(SortedMap<String, Path> all) {
    Map<String, SortedMap<String, Path>> below = new HashMap<>();
    all.forEach(
        (path, file) -> {
          int end = path.indexOf('/');
          if (path.isEmpty() || SetAside.isHidden(end < 0 ? path : path.substring(0, end))) {
            return;
          }
          if (end < 0) {
            files.put(path, file);
          } else {
            below
                .computeIfAbsent(path.substring(0, end + 1), first -> new TreeMap<>())
                .put(path.substring(end + 1), file);
          }
        });
    below.forEach((name, inside) -> folders.put(name, () -> inside));
  }

  /**
   * Returns a row for each program, and for each student who has none. {@code namePrefix} and
   * {@code folderPrefix} tell this class from others in the names and in the feedback folders.
   */
  List<Submission> submissions(Optional<String> main, String namePrefix, String folderPrefix) {
    List<String> skipped =
        files.keySet().stream()
            .filter(
                name ->
                    Language.ofFile(name).isEmpty()
                        && !Unpacker.isZip(name)
                        && WorkName.of(name).ownName().isEmpty())
            .toList();
    if (!skipped.isEmpty()) {
      monitor.note(
          "skipped "
              + Visible.count(skipped.size(), "file")
              + " with no source code extension: "
              + String.join(", ", skipped.subList(0, Math.min(MAX_NAMED, skipped.size())))
              + (skipped.size() > MAX_NAMED ? ", ..." : ""));
    }
    SortedMap<String, List<String>> byStudent =
        Stream.concat(
                files.keySet().stream().filter(name -> !skipped.contains(name)),
                folders.keySet().stream())
            .collect(groupingBy(name -> WorkName.of(name).id(), TreeMap::new, Collectors.toList()));
    List<Submission> rows = new ArrayList<>();
    byStudent.forEach(
        (id, names) -> {
          Student student = new Student(WorkName.of(names.get(0)).student(), folderPrefix, id);
          Work work = workOf(names);
          List<Work.Found> programs = work.programs(main);
          programs.forEach(
              found ->
                  rows.add(
                      new Submission(
                          student,
                          namePrefix + found.name(),
                          folderPrefix + found.name(),
                          Optional.of(found.project()),
                          "")));
          if (programs.isEmpty()) {
            String name = names.get(0).replaceFirst("/$", "");
            rows.add(
                new Submission(
                    student,
                    namePrefix + name,
                    folderPrefix + name,
                    Optional.empty(),
                    work.whyNoProgram()));
          } else {
            work.faults().forEach(monitor::note);
          }
        });
    return rows;
  }

  /** Returns the work that is in some files and folders, which all belong to one student. */
  private Work workOf(List<String> names) {
    Work work = new Work(temporary);
    Map<String, String> renamed = new HashMap<>();
    for (String name : names) {
      Optional<String> ownName = WorkName.of(name).ownName();
      if (folders.containsKey(name)) {
        work.addFiles(folders.get(name), "", path -> name + path);
      } else if (ownName.isPresent()) {
        renamed.put(name, ownName.get());
      } else if (Unpacker.isZip(name)) {
        work.addZip(files.get(name), name);
      } else {
        work.addFiles(() -> new TreeMap<>(Map.of(name, files.get(name))), "", path -> path);
      }
    }
    Map<String, String> nameInClass = withOwnNames(renamed);
    SortedMap<String, Path> own = new TreeMap<>();
    nameInClass.forEach((ownName, name) -> own.put(ownName, files.get(name)));
    work.addFiles(() -> own, "", nameInClass::get);
    return work;
  }

  /** Returns each file's name in the class, by its own name. part-1.py and part-2.py both stay. */
  private static Map<String, String> withOwnNames(Map<String, String> ownNames) {
    Map<String, String> nameInClass = new HashMap<>();
    ownNames.keySet().stream()
        .sorted()
        .collect(groupingBy(name -> WorkName.withoutResubmission(name, ownNames.get(name))))
        .forEach(
            (plain, names) ->
                names.forEach(
                    name -> nameInClass.put(names.size() == 1 ? plain : ownNames.get(name), name)));
    return nameInClass;
  }
}
