package dev.countout.bench.cases;

import dev.countout.cli.catalogue.Entry;
import dev.countout.cli.form.Input;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.OutputFile;
import dev.countout.fast.FastSolvers;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;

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

  /** Writes both, and the directory if it is missing. */
  public void write(Entry entry, Input content) {
    try {
      if (!new File(directory).isDirectory()) {
        Files.createDirectories(OutputFile.path(directory));
      }
    } catch (IOException e) {
      throw Failure.cannotWrite(directory, e);
    }
    OutputFile.write(input().getPath(), content::write);
    OutputFile.write(answer().getPath(), out -> entry.answer(content, FastSolvers.create(), out));
  }
}
