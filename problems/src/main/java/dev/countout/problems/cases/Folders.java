package dev.countout.problems.cases;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileNames;
import dev.countout.queries.io.Monitor;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipFile;

/** Lists the files in a folder that a user has named. */
public final class Folders {
  private Folders() {}

  /**
   * Returns the files in or below a folder, sorted by path, except for hidden files. Symbolic links
   * are followed. A link that loops is skipped with a note.
   */
  public static List<Path> filesIn(String folder, Monitor monitor) {
    List<Path> files = new ArrayList<>();
    try {
      Path root = FileNames.path(folder);
      Files.walkFileTree(
          root,
          Set.of(FileVisitOption.FOLLOW_LINKS),
          Integer.MAX_VALUE,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              // Skip pipes and devices, because reading them could block forever.
              if (!attributes.isOther() && !file.getFileName().toString().startsWith(".")) {
                files.add(file);
              }
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
              if (!(e instanceof FileSystemLoopException)) {
                throw e;
              }
              monitor.note(
                  "skipped " + file + ", a symbolic link that loops back to a folder above it");
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      String place =
          e instanceof FileSystemException failed && failed.getFile() != null
              ? failed.getFile()
              : folder;
      throw BadInput.cannotRead(place, e);
    }
    files.sort(Comparator.comparing(Path::toString));
    return files;
  }

  /** Throws an error if the named file is a zip archive, which the user should unpack first. */
  public static void rejectZip(String name) {
    if (!new File(name).isFile()) {
      return;
    }
    try (ZipFile zip = new ZipFile(name)) {
      throw new BadInput(zip.getName() + " is a zip archive; unpack it, and give the folder");
    } catch (IOException notAZip) {
      // Any other problem with the file is reported later, when the file is read.
    }
  }
}
