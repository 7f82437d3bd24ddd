package dev.countout.queries.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A temporary folder. It is deleted when it is closed, or when a signal stops Countout. */
public final class TempFolder implements AutoCloseable {
  private final Path folder;
  private final Cleanup cleanup;

  public TempFolder() {
    try {
      folder = Files.createTempDirectory("countout").toRealPath();
    } catch (IOException e) {
      throw SystemFailure.cannotWrite("a temporary directory", e);
    }
    cleanup = new Cleanup(() -> delete(folder));
  }

  /** Creates an empty file with a new name. */
  public Path newFile() {
    try {
      return Files.createTempFile(folder, "", "");
    } catch (IOException e) {
      throw SystemFailure.cannotWrite("a temporary folder", e);
    }
  }

  /** Creates an empty folder with a new name. */
  public Path newFolder() {
    try {
      return Files.createTempDirectory(folder, "");
    } catch (IOException e) {
      throw SystemFailure.cannotWrite("a temporary folder", e);
    }
  }

  public Path file(String name) {
    return folder.resolve(name);
  }

  /** Deletes a file or a folder. What cannot be deleted stays in the system's temporary folder. */
  private static void delete(Path path) {
    if (!path.toFile().delete()) {
      entriesOf(path).forEach(TempFolder::delete);
      path.toFile().delete();
    }
  }

  /** Returns the size of the largest file at or below a path. */
  public static long largestFile(Path path) {
    return Files.isRegularFile(path, NOFOLLOW_LINKS)
        ? path.toFile().length()
        : entriesOf(path).stream().mapToLong(TempFolder::largestFile).max().orElse(0);
  }

  /** Returns what is in a folder, even if a program has taken away the right to list it. */
  private static List<Path> entriesOf(Path path) {
    if (!Files.isDirectory(path, NOFOLLOW_LINKS)) {
      return List.of();
    }
    path.toFile().setReadable(true);
    path.toFile().setWritable(true);
    path.toFile().setExecutable(true);
    try (Stream<Path> entries = Files.list(path)) {
      return entries.toList();
    } catch (IOException | UncheckedIOException goneAlready) {
      return List.of();
    }
  }

  @Override
  public void close() {
    cleanup.close();
  }

  /** Returns whether a program in a temporary folder can be run. A noexec mount forbids that. */
  public static boolean allowsPrograms() {
    try (TempFolder folder = new TempFolder()) {
      File file = folder.newFile().toFile();
      return file.setExecutable(true) && file.canExecute();
    }
  }

  /** Returns the error for a temporary folder that allows no programs. */
  public static BadInput forbidsPrograms() {
    return new BadInput(
        "programs cannot be run in the temporary folder "
            + System.getProperty("java.io.tmpdir")
            + ", which may be mounted noexec; choose another with JAVA_OPTS=-Djava.io.tmpdir=FOLDER");
  }
}
