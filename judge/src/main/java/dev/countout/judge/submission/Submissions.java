package dev.countout.judge.submission;

import dev.countout.judge.build.Language;
import dev.countout.judge.build.Project;
import dev.countout.judge.build.SourceTree;
import dev.countout.judge.run.TempFolder;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileNames;
import dev.countout.queries.io.Monitor;
import dev.countout.queries.io.Visible;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Finds the programs in what the user has named.
 *
 * @param main the entry file to prefer, where there are several programs
 * @param isOutput tells the judge's own output from a student's work
 * @param temporary where zips are unpacked; it must stay open while the programs are judged
 * @param monitor receives notes about what is skipped
 */
public record Submissions(
    Optional<String> main, Predicate<Path> isOutput, TempFolder temporary, Monitor monitor) {
  /** Returns whether a name is that of a folder or a zip. */
  public static boolean holdsSeveralFiles(String name) {
    return new File(name).isDirectory() || Unpacker.isZip(name);
  }

  /**
   * Returns the submissions of some sources and classes. If they make up a class, a source gets
   * none of the files beside it, since those are other students'.
   */
  public List<Submission> of(List<String> operands, boolean isClass) {
    Path base = commonFolder(operands);
    List<Submission> submissions = new ArrayList<>();
    for (String operand : operands) {
      String relative =
          base.relativize(absolute(operand)).toString().replace(File.separatorChar, '/');
      if (holdsSeveralFiles(operand)) {
        boolean isOnly = operands.size() == 1;
        submissions.addAll(
            new ClassFolder(operand, isOutput, temporary, monitor)
                .submissions(main, isOnly ? "" : asFolder(operand), isOnly ? "" : relative + "/"));
      } else {
        submissions.add(ofSource(operand, relative, isClass));
      }
    }
    if (submissions.isEmpty()) {
      throw new BadInput(
          String.join(", ", operands) + " contains no source file in " + Language.NAMES);
    }
    return submissions;
  }

  private static Submission ofSource(String file, String relative, boolean isClass) {
    // This reads the file, so a mistyped name is an error before anything is judged.
    SourceTree tree = SourceTree.around(file);
    String name = absolute(file).getFileName().toString();
    if (isClass) {
      tree = new SourceTree(new TreeMap<>(Map.of(name, absolute(file))), "", List.of());
    }
    String folder = relative.substring(0, relative.length() - name.length());
    return new Submission(
        new Student(folder + WorkName.of(name).student(), folder, name),
        file,
        relative,
        Optional.of(new Project(tree, name)),
        "");
  }

  /**
   * Returns the one program in a folder or a zip. Throws an error if there are several, or none.
   */
  public Submission ofProject(String name) {
    Path path = FileNames.path(name);
    Work work = new Work(temporary);
    if (Unpacker.isZip(name) && !Files.isDirectory(path)) {
      work.addPackedZip(path, name);
    } else {
      work.addFiles(() -> Work.filesIn(path), asFolder(name), file -> asFolder(name) + file);
    }
    List<Work.Found> programs = work.programs(main);
    if (programs.isEmpty()) {
      throw new BadInput(
          work.faults().isEmpty() ? name + ": " + work.whyNoProgram() : work.whyNoProgram());
    }
    if (programs.size() > 1) {
      throw new BadInput(
          name
              + " has "
              + programs.size()
              + " programs; give --main with "
              + Visible.anyOf(programs.stream().map(found -> found.project().entry()).toList()));
    }
    work.faults().forEach(monitor::note);
    Work.Found only = programs.get(0);
    return new Submission(
        new Student(name, "", only.project().entry()),
        only.name(),
        only.project().entry(),
        Optional.of(only.project()),
        "");
  }

  private static String asFolder(String name) {
    return name.endsWith("/") ? name : name + "/";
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
