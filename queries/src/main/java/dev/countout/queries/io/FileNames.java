package dev.countout.queries.io;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Turns file names into paths, and the errors of files into words. */
public final class FileNames {
  /** What to do about a name that Java cannot pass to the system. */
  public static final String LOCALE_ADVICE =
      "has characters that the current locale does not support; set LC_ALL=C.UTF-8";

  private FileNames() {}

  /**
   * Converts a file name to a path. Throws an error if Java cannot encode the name, or the name of
   * the working folder that it is relative to.
   */
  public static Path path(String name) {
    String absolute = new File(name).getAbsolutePath();
    try {
      Path checked = Path.of(absolute);
      return name.equals(absolute) ? checked : Path.of(name);
    } catch (InvalidPathException e) {
      throw new BadInput("the path " + absolute + " " + LOCALE_ADVICE);
    }
  }

  /** Returns the operating system's error message, without the path that the JDK adds. */
  public static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "No such file or directory";
    }
    if (cause instanceof AccessDeniedException) {
      return "Permission denied";
    }
    if (cause instanceof FileAlreadyExistsException) {
      return "File exists";
    }
    String text =
        String.valueOf(cause instanceof FileSystemException e ? e.getReason() : cause.getMessage());
    return text.endsWith(")") ? text.substring(text.lastIndexOf('(') + 1, text.length() - 1) : text;
  }

  /** Returns whether two paths lead to the same file or folder, and it exists. */
  public static boolean isSameFile(Path one, Path other) {
    try {
      return Files.exists(one) && Files.isSameFile(one, other);
    } catch (IOException otherIsMissing) {
      return false;
    }
  }

  /** Returns the absolute path of a name, without links, whether or not its file exists. */
  public static Path real(String name) {
    try {
      return path(new File(name).getCanonicalPath());
    } catch (IOException e) {
      throw BadInput.cannotRead(name, e);
    }
  }
}
