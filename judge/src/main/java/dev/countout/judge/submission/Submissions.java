package dev.countout.judge.submission;

import dev.countout.judge.languages.CourseFiles;
import dev.countout.judge.languages.Language;
import dev.countout.judge.languages.Location;
import dev.countout.judge.languages.Project;
import dev.countout.judge.languages.SourceTree;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileNames;
import dev.countout.queries.io.Monitor;
import dev.countout.queries.io.TempFolder;
import dev.countout.queries.io.Visible;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the submissions in what the user has named.
 *
 * @param choices what the user has said about them
 * @param temporary where zips are unpacked; it must stay open while the programs are judged
 * @param monitor receives notes on how they were read
 */
public record Submissions(SubmissionChoices choices, TempFolder temporary, Monitor monitor) {

  /** Returns whether a name is that of a folder or a zip. */
  public static boolean holdsSeveralFiles(String name) {
    return new File(name).isDirectory() || Unpacker.isZip(name);
  }

  /** Returns whether a name is that of a zip. */
  public static boolean isZip(String name) {
    return Unpacker.isZip(name) && !new File(name).isDirectory();
  }

  /** Returns a submission for each source, with the headers and modules beside it that it uses. */
  public List<Submission> ofSources(List<String> sources) {
    Path base = commonFolder(sources);
    return requireMain(
        sources.stream()
            .map(file -> requireCandidate(file, ofSource(file, base, SourceTree.around(file))))
            .toList());
  }

  private static Submission requireCandidate(String name, Submission submission) {
    if (submission.candidates().isEmpty()) {
      throw new BadInput(name + ": " + submission.faults().get(0));
    }
    return submission;
  }

  /**
   * Returns the submissions of some classes, and of sources that make up a class. A source gets
   * none of the files beside it, since those are other students'.
   */
  public List<Submission> ofClass(List<String> operands) {
    Path base = commonFolder(operands);
    ClassReader reader = new ClassReader(choices, temporary, monitor);
    List<String> sources = operands.stream().filter(name -> !holdsSeveralFiles(name)).toList();
    // This reads each file, so a mistyped name is an error before anything is judged.
    sources.forEach(SourceTree::around);
    ClassLayout layout =
        choices
            .layout()
            .orElseGet(
                () -> ClassLayout.bestFor(sources.stream().map(Submissions::fileName).toList()));
    List<Submission> submissions = new ArrayList<>();
    Set<String> foldersRead = new HashSet<>();
    for (String operand : operands) {
      String folder = folderOf(operand);
      if (holdsSeveralFiles(operand)) {
        submissions.addAll(
            operands.size() == 1
                ? reader.read(operand, "", "")
                : reader.read(operand, asFolder(operand), relative(base, operand) + "/"));
      } else if (layout == ClassLayout.PLAIN) {
        submissions.add(
            ofSource(operand, base, SourceTree.ofFile(fileName(operand), absolute(operand))));
      } else if (foldersRead.add(folder)) {
        List<Path> files =
            sources.stream()
                .filter(name -> folderOf(name).equals(folder))
                .map(Submissions::absolute)
                .toList();
        submissions.addAll(
            reader.read(
                "the list of sources",
                ClassFolder.ofFiles(files),
                folder,
                folderOf(relative(base, operand))));
      }
    }
    if (submissions.isEmpty()) {
      throw new BadInput(
          String.join(", ", operands) + " contains no source file in " + Language.NAMES);
    }
    return requireMain(submissions);
  }

  private Submission ofSource(String file, Path base, SourceTree tree) {
    String name = fileName(file);
    String folder = folderOf(relative(base, file));
    String student = folder + ClassLayout.PLAIN.readings(name).get(0).student();
    CourseFiles course = choices.course();
    Project project = course.projectOf(tree, name);
    boolean suits = course.drivers().isEmpty() || project.driver().isPresent();
    return new Submission(
        new Student(student, folder + name, folder, name),
        folderOf(file),
        name,
        suits ? List.of(new Candidate(name, project, /* isImported= */ false)) : List.of(),
        Map.of(),
        suits ? List.of() : List.of(course.whyNoSourceSuits()),
        List.copyOf(tree.files().values()));
  }

  /**
   * Returns the one program in a folder or a zip. Throws an error if there are several, or none. It
   * does not take the best, because a right brute.py would then hide a wrong sol.py.
   */
  public Submission ofProject(String name) {
    Path path = FileNames.path(name);
    StudentFiles files = new StudentFiles(temporary, choices);
    if (isZip(name)) {
      files.addZip(path, name, Location.HERE.inside(name));
    } else {
      files.add(() -> Listing.of(path), Location.of(asFolder(name)), file -> asFolder(name) + file);
    }
    Submission all = files.submission(new Student(name, name, "", name), "", name);
    requireMain(List.of(requireCandidate(name, all)));
    List<Candidate> roots = all.candidates().stream().filter(each -> !each.isImported()).toList();
    List<Candidate> programs = roots.isEmpty() ? all.candidates() : roots;
    List<String> paths =
        programs.stream().map(each -> each.path().substring(asFolder(name).length())).toList();
    if (programs.size() > 1) {
      throw new BadInput(
          "%s has %d programs; give --main with %s"
              .formatted(name, paths.size(), Visible.anyOf(paths.stream().sorted().toList())));
    }
    String entry = paths.get(0);
    return new Submission(
        new Student(name, name, "", entry.split("/", -1)[0]),
        asFolder(name),
        entry,
        List.of(new Candidate(entry, programs.get(0).project(), /* isImported= */ false)),
        Map.of(),
        all.faults(),
        all.files());
  }

  /** Throws an error if {@code --main} names a file that nobody has. */
  private List<Submission> requireMain(List<Submission> submissions) {
    Optional<String> main = choices.main();
    if (main.isPresent()
        && submissions.stream()
            .flatMap(each -> each.candidates().stream())
            .noneMatch(
                each -> Candidates.isNamed(main.get(), each.project().entry(), each.path()))) {
      throw new BadInput("--main: no submission has a source named " + Visible.quoted(main.get()));
    }
    return submissions;
  }

  private static String asFolder(String name) {
    return name.endsWith("/") ? name : name + "/";
  }

  private static String fileName(String path) {
    return new File(path).getName();
  }

  /** Returns a file's path without its last part. */
  private static String folderOf(String path) {
    return path.substring(0, path.lastIndexOf(fileName(path)));
  }

  private static String relative(Path base, String name) {
    return base.relativize(absolute(name)).toString().replace(File.separatorChar, '/');
  }

  private static Path commonFolder(List<String> names) {
    Path common =
        Objects.requireNonNullElse(absolute(names.get(0)).getParent(), absolute(names.get(0)));
    for (String name : names) {
      while ((!absolute(name).startsWith(common) || absolute(name).equals(common))
          && common.getParent() != null) {
        common = common.getParent();
      }
    }
    return common;
  }

  private static Path absolute(String name) {
    return FileNames.path(name).toAbsolutePath().normalize();
  }
}
