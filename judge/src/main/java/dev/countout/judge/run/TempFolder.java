package dev.countout.judge.run;

import dev.countout.queries.io.SystemFailure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder. It is deleted when it is closed, or when a signal stops Countout. */
public final class TempFolder implements AutoCloseable {
  private final Path folder;
  private final Cleanup cleanup;

  public TempFolder() {
    try {
      folder = Files.createTempDirectory("countout");
    } catch (IOException e) {
      throw SystemFailure.cannotWrite("a temporary directory", e);
    }
    cleanup = new Cleanup(() -> delete(folder));
  }

  public Path file(String name) {
    return folder.resolve(name);
  }

  private static void delete(Path folder) {
    try (Stream<Path> all = Files.walk(folder)) {
      all.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
    } catch (IOException | UncheckedIOException goneAlready) {
      // Files that stay behind in the system's temporary folder do no harm.
    }
  }

  @Override
  public void close() {
    cleanup.close();
  }
}
