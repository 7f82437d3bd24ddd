package dev.countout.judge.submission;

import dev.countout.judge.languages.Location;
import dev.countout.queries.io.TempFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Reads a class as a teacher downloads it: a folder or a zip, with each student's work directly
 * inside.
 */
final class ClassFolder {
  /** The files directly inside the class, by name. */
  private final SortedMap<String, Path> files = new TreeMap<>();

  /** The folders directly inside it, by their names with a slash at the end, and their files. */
  private final SortedMap<String, Supplier<SortedMap<String, Path>>> folders = new TreeMap<>();

  private ClassFolder() {}

  /** Returns the class that consists of these files. */
  static ClassFolder ofFiles(List<Path> sources) {
    ClassFolder listed = new ClassFolder();
    sources.forEach(file -> listed.files.put(file.getFileName().toString(), file));
    return listed;
  }

  /**
   * Lists a folder, without the entries that pass the test. A link directly inside the class is the
   * teacher's own, so it is followed.
   */
  static ClassFolder ofFolder(Path folder, Predicate<Path> isNoStudent) {
    ClassFolder listed = new ClassFolder();
    for (Path path : Listing.entriesOf(folder)) {
      String name = path.getFileName().toString();
      if (SetAside.isHidden(name) || isNoStudent.test(path)) {
        continue;
      }
      if (Files.isDirectory(path)) {
        listed.folders.put(name + "/", () -> Listing.of(path));
      } else if (Files.isRegularFile(path) || !Files.exists(path)) {
        listed.files.put(name, path);
      }
    }
    return listed;
  }

  /** Returns the class that a zip's files make up. */
  static ClassFolder ofZip(SortedMap<String, Path> all) {
    ClassFolder listed = new ClassFolder();
    Map<String, SortedMap<String, Path>> below = new HashMap<>();
    all.forEach(
        (path, file) -> {
          int end = path.indexOf('/');
          if (path.isEmpty() || SetAside.isHidden(end < 0 ? path : path.substring(0, end))) {
            return;
          }
          if (end < 0) {
            listed.files.put(path, file);
          } else {
            below
                .computeIfAbsent(path.substring(0, end + 1), first -> new TreeMap<>())
                .put(path.substring(end + 1), file);
          }
        });
    below.values().forEach(inside -> inside.remove(""));
    below.forEach((name, inside) -> listed.folders.put(name, () -> inside));
    return listed;
  }

  /** Returns the names of the files and folders directly inside the class. */
  List<String> entries() {
    return Stream.concat(files.keySet().stream(), folders.keySet().stream()).toList();
  }

  /** Returns the class that is inside one of the folders of a zip. */
  ClassFolder inside(String folder) {
    return ofZip(folders.get(folder).get());
  }

  /** Reads one student's entries. A replay of them is run in the student's own folder. */
  StudentFiles read(Roster.Member member, TempFolder temporary, SubmissionChoices choices) {
    StudentFiles own = new StudentFiles(temporary, choices);
    for (String entry : member.packages()) {
      if (folders.containsKey(entry)) {
        own.add(folders.get(entry), Location.HERE, path -> entry + path);
      } else {
        own.addZip(files.get(entry), entry, Location.HERE);
      }
    }
    for (Map<String, String> entries : member.attempts()) {
      SortedMap<String, Path> listing = new TreeMap<>();
      entries.forEach((name, entry) -> listing.put(name, files.get(entry)));
      own.add(() -> listing, Location.HERE, entries::get);
    }
    return own;
  }
}
