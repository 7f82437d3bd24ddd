package dev.countout.problems.cases;

import dev.countout.problems.Problem;
import dev.countout.queries.io.FileNames;
import dev.countout.queries.io.OutputFile;
import dev.countout.queries.io.SystemFailure;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;

/**
 * The files NAME.in and NAME.out of one test case.
 *
 * @param folder the folder that contains both files
 * @param name the name of both files, without the extension
 */
public record CaseFiles(String folder, String name) {
  public File input() {
    return new File(folder, name + ".in");
  }

  public File answer() {
    return new File(folder, name + ".out");
  }

  public Stream<File> both() {
    return Stream.of(input(), answer());
  }

  /**
   * Writes both files, and creates the folder if needed. If the input has no answer, throws an
   * error and writes neither file.
   */
  public void write(Problem problem, TestCase test) {
    makeFolder(folder);
    RightOutput.write(problem, test.input(), answer().toPath());
    try {
      if (test.file().isPresent()) {
        Files.copy(test.file().get(), input().toPath(), StandardCopyOption.REPLACE_EXISTING);
      } else {
        OutputFile.write(input().getPath(), test.input()::write);
      }
    } catch (IOException e) {
      throw SystemFailure.cannotWrite(folder, e);
    }
  }

  public static void makeFolder(String folder) {
    try {
      if (!new File(folder).isDirectory()) {
        Files.createDirectories(FileNames.path(folder));
      }
    } catch (IOException e) {
      throw SystemFailure.cannotWrite(folder, e);
    }
  }

  public void delete() {
    for (File file : List.of(input(), answer())) {
      try {
        Files.deleteIfExists(file.toPath());
      } catch (IOException e) {
        throw SystemFailure.cannotWrite(file.getPath(), e);
      }
    }
  }
}
