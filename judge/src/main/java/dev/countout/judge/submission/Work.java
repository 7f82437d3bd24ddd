package dev.countout.judge.submission;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.countout.judge.build.CommandLines;
import dev.countout.judge.build.Language;
import dev.countout.judge.build.Project;
import dev.countout.judge.build.SourceTree;
import dev.countout.judge.run.TempFolder;
import dev.countout.queries.io.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** All that one student has handed in, and the programs in it. */
final class Work {
  /** How many zips deep a student's files may be. */
  private static final int MAX_NESTING = 4;

  private static final int MAX_FILES_NAMED = 3;

  /**
   * Files that are built together: those of a folder, or those of a zip.
   *
   * @param tree the files
   * @param pathInClass gives the path that a file has in the class, from its path in the tree
   */
  private record Part(SourceTree tree, UnaryOperator<String> pathInClass) {}

  /**
   * A program.
   *
   * @param name the path that its entry file has in the class
   * @param project its source code
   */
  record Found(String name, Project project) {}

  private final Unpacker unpacker;
  private final List<Part> parts = new ArrayList<>();

  /** Why some of the work could not be read. */
  private final List<String> faults = new ArrayList<>();

  Work(TempFolder folder) {
    unpacker = Unpacker.ofStudent(folder);
  }

  /** Lists the files in and below a folder. Links are not followed. */
  static SortedMap<String, Path> filesIn(Path folder) {
    SortedMap<String, Path> files = new TreeMap<>();
    for (Path path : entriesOf(folder)) {
      String name = path.getFileName().toString();
      if (Files.isRegularFile(path, NOFOLLOW_LINKS)) {
        files.put(name, path);
      } else if (Files.isDirectory(path, NOFOLLOW_LINKS) && !SetAside.isFolder(name)) {
        filesIn(path).forEach((below, file) -> files.put(name + "/" + below, file));
      }
    }
    return files;
  }

  static List<Path> entriesOf(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.toList();
    } catch (IOException e) {
      throw BadInput.cannotRead(folder.toString(), e);
    }
  }

  /** Adds the files of a folder. A replay has {@code shownFolder} in front of their paths. */
  void addFiles(
      Supplier<SortedMap<String, Path>> files,
      String shownFolder,
      UnaryOperator<String> pathInClass) {
    add(files, shownFolder, List.of(), pathInClass, 0);
  }

  /**
   * Adds a zip that is the whole work. Its replay is for the student, who has the files unpacked.
   */
  void addZip(Path file, String name) {
    addFiles(() -> unpacker.unpack(file, name), "", path -> name + "/" + path);
  }

  /** Adds a zip whose replay begins by unpacking it. */
  void addPackedZip(Path file, String name) {
    addInnerZip(file, name, name, List.of(), 1);
  }

  private void add(
      Supplier<SortedMap<String, Path>> files,
      String shownFolder,
      List<String> unpacking,
      UnaryOperator<String> pathInClass,
      int nesting) {
    try {
      SortedMap<String, Path> kept = SetAside.rest(files.get());
      parts.add(new Part(new SourceTree(kept, shownFolder, unpacking), pathInClass));
      kept.forEach(
          (path, file) -> {
            if (Unpacker.isZip(path)) {
              addInnerZip(
                  file, pathInClass.apply(path), shownFolder + path, unpacking, nesting + 1);
            }
          });
    } catch (BadInput unreadable) {
      faults.add(unreadable.getMessage());
    }
  }

  private void addInnerZip(
      Path file, String name, String shownPath, List<String> earlier, int nesting) {
    if (nesting > MAX_NESTING) {
      faults.add(
          "cannot unpack "
              + name
              + ": it is over the limit of "
              + MAX_NESTING
              + " zips inside each other");
      return;
    }
    String target = "a.unzipped" + (nesting > 1 ? nesting : "") + "/";
    String unzip =
        CommandLines.quoted(
            List.of("unzip", "-qo", CommandLines.asOperand(shownPath), "-d", target));
    add(
        () -> unpacker.unpack(file, name),
        target,
        Stream.concat(earlier.stream(), Stream.of(unzip)).toList(),
        path -> name + "/" + path,
        nesting);
  }

  /** Returns the programs. Unless there is exactly one, a file named {@code main} is preferred. */
  List<Found> programs(Optional<String> main) {
    List<Found> programs = find(tree -> tree.entries(path -> !SetAside.isTest(path)));
    if (programs.isEmpty()) {
      programs = find(tree -> tree.entries(path -> true));
    }
    List<Found> sources =
        find(
            tree ->
                tree.files().keySet().stream()
                    .filter(
                        path -> Language.ofFile(path).isPresent() && !path.endsWith("__init__.py"))
                    .toList());
    List<Found> chosen =
        sources.stream()
            .filter(
                found ->
                    main.filter(file -> ("/" + found.project().entry()).endsWith("/" + file))
                        .isPresent())
            .toList();
    if (programs.size() != 1 && !chosen.isEmpty()) {
      return chosen;
    }
    // For an only source, the compiler's message says more than "no entry point" would.
    return programs.isEmpty() && sources.size() == 1 ? sources : programs;
  }

  private List<Found> find(Function<SourceTree, List<String>> entries) {
    List<Found> found = new ArrayList<>();
    for (Part part : parts) {
      try {
        entries
            .apply(part.tree())
            .forEach(
                entry ->
                    found.add(
                        new Found(
                            part.pathInClass().apply(entry), new Project(part.tree(), entry))));
      } catch (BadInput unreadable) {
        faults.add(unreadable.getMessage());
      }
    }
    return found;
  }

  List<String> faults() {
    return faults.stream().distinct().toList();
  }

  /** Says why {@link #programs} found none. */
  String whyNoProgram() {
    List<String> files =
        parts.stream().flatMap(part -> part.tree().files().keySet().stream()).toList();
    if (!faults.isEmpty()) {
      return faults.get(0);
    }
    if (files.isEmpty()) {
      return "there is no file to judge";
    }
    if (files.stream().anyMatch(file -> Language.ofFile(file).isPresent())) {
      return "no source is an entry point: each one lacks a main function, or is imported by another";
    }
    return "found "
        + String.join(", ", files.subList(0, Math.min(MAX_FILES_NAMED, files.size())))
        + (files.size() > MAX_FILES_NAMED ? ", ..." : "")
        + ", but no source in "
        + Language.NAMES;
  }
}
