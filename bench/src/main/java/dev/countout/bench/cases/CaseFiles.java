package dev.countout.bench.cases;

import dev.countout.cli.catalogue.Entry;
import dev.countout.cli.command.WorkLimit;
import dev.countout.cli.form.Input;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.OutputFile;
import dev.countout.fast.FastSolvers;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;

/**
 * The NAME.in and NAME.out of one case.
 *
 * @param directory where they are
 * @param name their name, less its ending
 */
public record CaseFiles(String directory, String name) {
  /** Returns the directory that an option names. An empty name would mean the system's root. */
  public static String checked(String option, String name) {
    if (name != null && name.isEmpty()) {
      throw Failure.refusal(option + " needs the name of a directory");
    }
    return name;
  }

  public File input() {
    return new File(directory, name + ".in");
  }

  public File answer() {
    return new File(directory, name + ".out");
  }

  /** Writes both, and the directory if it is missing. A refused answer leaves neither. */
  public void write(Entry entry, TestCase test) {
    makeDirectory(directory);
    writeAnswer(entry, test.input(), answer());
    try {
      if (test.file().isPresent()) {
        Files.copy(test.file().get(), input().toPath(), StandardCopyOption.REPLACE_EXISTING);
      } else {
        OutputFile.write(input().getPath(), test.input()::write);
      }
    } catch (IOException e) {
      throw Failure.cannotWrite(directory, e);
    }
  }

  static void makeDirectory(String directory) {
    try {
      if (!new File(directory).isDirectory()) {
        Files.createDirectories(OutputFile.path(directory));
      }
    } catch (IOException e) {
      throw Failure.cannotWrite(directory, e);
    }
  }

  /** Writes the right answer. Past the judge's caps, that may be too much work and be refused. */
  public static void writeAnswer(Entry entry, Input input, File file) {
    try {
      OutputFile.write(
          file.getPath(), out -> entry.answer(input, FastSolvers.create(), WorkLimit.fixed(), out));
    } catch (Failure failure) {
      throw failure.in("a case of size " + input.size());
    }
  }
}
