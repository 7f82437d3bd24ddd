package dev.countout.judge.languages;

import static java.util.stream.Collectors.toMap;

import dev.countout.problems.cases.Folders;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileNames;
import dev.countout.queries.io.Monitor;
import dev.countout.queries.io.Visible;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What the user gives to every program.
 *
 * @param drivers the files of {@code --driver}, each as a tree of one file
 * @param shared the files and folders of {@code --with}, in the order in which they are searched
 */
public record CourseFiles(Map<Language, SourceTree> drivers, List<SourceTree> shared) {
  public static final CourseFiles NONE = new CourseFiles(Map.of(), List.of());

  static final String DRIVER_FOLDER = SourceTree.BORROWED + "driver/";

  /** Reads the values of the two options. Reports and replays show the paths as they are given. */
  public static CourseFiles read(
      List<String> driverNames, List<String> sharedNames, Monitor monitor) {
    Map<Language, SourceTree> drivers = new EnumMap<>(Language.class);
    for (String name : driverNames) {
      Language language =
          Language.ofFile(name)
              .filter(each -> each.recipe().takesDriver())
              .orElseThrow(
                  () -> BadInput.unexpected("--driver", name, "a source in " + driverLanguages()));
      SourceTree tree = ofFile(name);
      if (!tree.sources().get(0).hasMain()) {
        throw new BadInput(
            "--driver: " + name + " has no main function, and a driver is a whole program");
      }
      if (drivers.put(language, tree) != null) {
        throw new BadInput(
            "--driver is given twice for " + language.title() + "; give one for each language");
      }
    }
    return new CourseFiles(
        drivers,
        sharedNames.stream()
            .map(name -> new File(name).isDirectory() ? ofFolder(name, monitor) : ofFile(name))
            .toList());
  }

  private static String driverLanguages() {
    return Visible.anyOf(
        Stream.of(Language.values())
            .filter(each -> each.recipe().takesDriver())
            .map(Language::title)
            .toList());
  }

  private static SourceTree ofFile(String name) {
    Path file = FileNames.path(name);
    if (!Files.isRegularFile(file)) {
      throw new BadInput("cannot read " + name + ": there is no such file");
    }
    String own = file.getFileName().toString();
    return new SourceTree(
        new TreeMap<>(Map.of(own, file)), Location.of(name.substring(0, name.lastIndexOf(own))));
  }

  private static SourceTree ofFolder(String name, Monitor monitor) {
    SortedMap<String, Path> files = new TreeMap<>();
    for (Path file : Folders.filesIn(name, monitor)) {
      files.put(
          FileNames.path(name).relativize(file).toString().replace(File.separatorChar, '/'), file);
    }
    files.keySet().removeIf(path -> ("/" + path).contains("/."));
    return new SourceTree(files, Location.of(name.endsWith("/") ? name : name + "/"));
  }

  /** Returns every file of the drivers and the shared folders. */
  public Stream<Path> files() {
    return Stream.concat(drivers.values().stream(), shared.stream())
        .flatMap(tree -> tree.files().values().stream());
  }

  public boolean isDriver(Path file) {
    return drivers.values().stream()
        .flatMap(tree -> tree.files().values().stream())
        .anyMatch(driver -> FileNames.isSameFile(driver, file));
  }

  /** Returns the text of each language's driver. */
  public Map<Language, SourceFile> driverSources() {
    return drivers.keySet().stream()
        .collect(toMap(language -> language, language -> drivers.get(language).sources().get(0)));
  }

  /** Returns the reason for not judging someone who has no source for any of the drivers. */
  public String whyNoSourceSuits() {
    return "there is no source in "
        + Visible.anyOf(drivers.keySet().stream().map(Language::title).toList())
        + ", and no --driver for another language";
  }

  /** Returns the program that is made of a person's files, the shared files and any driver. */
  public Project projectOf(SourceTree own, String entry) {
    SourceTree tree = own;
    for (int i = 0; i < shared.size(); i++) {
      tree = tree.borrowing(SourceTree.BORROWED + i + "/", shared.get(i));
    }
    SourceTree driver = drivers.get(Language.ofFile(entry).orElseThrow());
    return driver == null
        ? new Project(tree, entry)
        : new Project(
            tree.borrowing(DRIVER_FOLDER, driver),
            entry,
            Optional.of(DRIVER_FOLDER + driver.files().firstKey()));
  }
}
