package dev.countout.judge;

import dev.countout.judge.build.Language;
import dev.countout.judge.build.Project;
import dev.countout.judge.build.SourceTree;
import dev.countout.problems.cases.Folders;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileNames;
import dev.countout.queries.io.Monitor;
import dev.countout.queries.io.Visible;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * A program to be judged.
 *
 * @param project reads its source code, or throws an error that says why it cannot
 * @param name the submission's name in tables
 * @param folderName a relative path, different for each submission, under which its report is saved
 */
public record Submission(Supplier<Project> project, String name, String folderName) {
  /** The maximum number of skipped files that are listed in the note. */
  private static final int MAX_NAMED = 5;

  /**
   * Returns a submission for each operand that is a source file, and for each source file in or
   * below an operand that is a folder.
   */
  public static List<Submission> find(List<String> operands, boolean isClass, Monitor monitor) {
    List<String> files = new ArrayList<>();
    List<String> skipped = new ArrayList<>();
    for (String operand : operands) {
      if (new File(operand).isDirectory()) {
        for (Path file : Folders.filesIn(operand, monitor)) {
          (Language.ofFile(file.toString()).isPresent() ? files : skipped).add(file.toString());
        }
      } else {
        SourceTree.around(operand); // A mistyped name is an error before anything is judged.
        files.add(operand);
      }
    }
    if (files.isEmpty()) {
      throw new BadInput(
          String.join(", ", operands)
              + " contains no source file in C, C++, Python, Java, Kotlin, JavaScript, Go or Rust");
    }
    if (!skipped.isEmpty()) {
      monitor.note(
          "skipped "
              + Visible.count(skipped.size(), "file")
              + " with no source code extension: "
              + String.join(", ", skipped.subList(0, Math.min(MAX_NAMED, skipped.size())))
              + (skipped.size() > MAX_NAMED ? ", ..." : ""));
    }
    boolean oneFolder = operands.size() == 1 && new File(operands.get(0)).isDirectory();
    Path base = oneFolder ? absolute(operands.get(0)) : commonFolder(files);
    return files.stream()
        .map(
            file -> {
              String relative = base.relativize(absolute(file)).toString();
              return new Submission(
                  () -> project(file, isClass), oneFolder ? relative : file, relative);
            })
        .toList();
  }

  static Submission ofCommand(String name) {
    return new Submission(
        () -> {
          throw new IllegalStateException("a command has no source");
        },
        name,
        "command");
  }

  private static Project project(String file, boolean isClass) {
    Path path = FileNames.path(file);
    String name = path.getFileName().toString();
    return new Project(
        isClass
            ? new SourceTree(
                new TreeMap<>(Map.of(name, path)),
                file.substring(0, file.length() - name.length()),
                List.of())
            : SourceTree.around(file),
        name);
  }

  private static Path commonFolder(List<String> files) {
    Path common = absolute(files.get(0)).getParent();
    for (String file : files) {
      while (!absolute(file).startsWith(common) && common.getParent() != null) {
        common = common.getParent();
      }
    }
    return common;
  }

  private static Path absolute(String file) {
    return FileNames.path(file).toAbsolutePath().normalize();
  }
}
