package dev.countout.judge.submission;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.countout.queries.io.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Lists the files of a folder, in the form in which {@link Unpacker} lists those of a zip. */
public final class Listing {
  private Listing() {}

  /**
   * Returns the files in and below a folder, by their relative paths. Links are not followed. A
   * folder that is set aside is not entered, and is listed with a slash at its end.
   */
  public static SortedMap<String, Path> of(Path folder) {
    SortedMap<String, Path> files = new TreeMap<>();
    for (Path path : entriesOf(folder)) {
      String name = path.getFileName().toString();
      if (Files.isRegularFile(path, NOFOLLOW_LINKS)) {
        files.put(name, path);
      } else if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
        (SetAside.isFolder(name) ? Map.of("", path) : of(path))
            .forEach((below, file) -> files.put(name + "/" + below, file));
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
}
