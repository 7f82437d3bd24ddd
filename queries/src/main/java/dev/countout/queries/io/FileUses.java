package dev.countout.queries.io;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The files that one run reads and writes. It enforces one rule: a file that the run will replace
 * must not be an input, or another output.
 *
 * <p>A command declares its outputs before it opens any input. Files are compared by their identity
 * on disk, so a link or another spelling of the path makes no difference. A device or a pipe is
 * never replaced, so it may be used any number of times.
 */
public final class FileUses {
  /** A file that must stay as it is. {@code role} names it in an error. */
  private record Kept(String role, File file) {}

  private final List<Kept> kept = new ArrayList<>();

  /** The words that name each output in an error, by the identity of its file. */
  private final Map<Object, String> outputs = new HashMap<>();

  /** Records an input. Throws an error if an output would replace it. */
  public void willRead(File file) {
    willKeep("the input " + file, file);
  }

  /** Does the same for any file that is in use, such as the one behind a standard stream. */
  public synchronized void willKeep(String role, File file) {
    Kept use = new Kept(role, file);
    kept.add(use);
    requireNotReplaced(use);
  }

  /** Records the output that an option names. Throws an error if that file has another use. */
  public void willWrite(String option, String file) {
    willWrite(option, List.of(file));
  }

  private synchronized void willWrite(String option, List<String> files) {
    for (String file : files) {
      Optional<Path> replaced = OutputFile.replacedBy(file);
      String role = option + " " + file;
      String other = replaced.isPresent() ? outputs.put(identity(replaced.get()), role) : null;
      if (other != null) {
        throw sameFile(role, other);
      }
    }
    kept.forEach(this::requireNotReplaced);
  }

  /**
   * Records outputs whose names Countout chooses, inside the folder that an option names. Also
   * throws an error if one of them is reached through a symbolic link inside that folder, because
   * the user never named the link's target.
   */
  public void willWriteInside(String option, String folder, List<File> files) {
    for (File file : files) {
      for (File part = file;
          part != null && !part.equals(new File(folder));
          part = part.getParentFile()) {
        if (Files.isSymbolicLink(FileNames.path(part.getPath()))) {
          throw new BadInput(
              part
                  + " is a symbolic link, and "
                  + option
                  + " does not write through links; remove it, or choose another folder");
        }
      }
    }
    willWrite(option + "'s file", files.stream().map(File::getPath).distinct().toList());
  }

  private void requireNotReplaced(Kept use) {
    if (!outputs.isEmpty() && use.file().isFile()) {
      String output = outputs.get(identity(use.file().toPath()));
      if (output != null) {
        throw sameFile(output, use.role());
      }
    }
  }

  private static BadInput sameFile(String output, String other) {
    return new BadInput(
        output + " and " + other + " are the same file; choose another place to write");
  }

  /** Returns the system's key for a file, or its real path if it has no key or does not exist. */
  private static Object identity(Path path) {
    try {
      Object key =
          Files.exists(path)
              ? Files.readAttributes(path, BasicFileAttributes.class).fileKey()
              : null;
      return key != null ? key : path.toFile().getCanonicalFile();
    } catch (IOException e) {
      throw SystemFailure.cannotWrite(path.toString(), e);
    }
  }
}
