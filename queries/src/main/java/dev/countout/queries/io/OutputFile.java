package dev.countout.queries.io;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * An output file that is written atomically: either completely, or not at all.
 *
 * <p>The text is written to a hidden temporary file in the same folder. {@link #commit} renames the
 * temporary file to the target. After a failure or a signal, the temporary file is deleted.
 *
 * <p>Symbolic links are followed. A replaced file keeps its permissions, and also its owner if the
 * current user is allowed to set the owner. A device, a pipe or an open file descriptor cannot be
 * replaced, so it is written directly.
 */
public final class OutputFile implements AutoCloseable {
  private static final int MAX_LINKS = 40;

  private final String name;
  private final Cleanup cleanup;
  private Path target;
  private Path temporaryFile;
  private OutputStream out;
  private Sink sink;
  private boolean discarded;

  private OutputFile(String name) {
    this.name = name;
    cleanup = new Cleanup(this::discard);
  }

  /**
   * Opens a file for writing. If it is closed without {@link #commit}, any existing file with that
   * name stays unchanged.
   */
  public static OutputFile create(String name) {
    Path path = FileNames.path(name);
    OutputFile file = new OutputFile(name);
    try {
      file.open(path);
      return file;
    } catch (IOException e) {
      file.close();
      throw SystemFailure.cannotWrite(name, e);
    }
  }

  /** Creates a file, lets {@code content} write to it, and commits it. */
  public static void write(String name, Consumer<Sink> content) {
    try (OutputFile file = create(name)) {
      content.accept(file.sink());
      file.commit();
    }
  }

  /** Returns the file that writing to a name would create or replace. A device has none. */
  static Optional<Path> replacedBy(String name) {
    try {
      Path target = followLinks(FileNames.path(name).toAbsolutePath());
      return isWrittenDirectly(target) ? Optional.empty() : Optional.of(target);
    } catch (IOException e) {
      throw SystemFailure.cannotWrite(name, e);
    }
  }

  private static boolean isWrittenDirectly(Path target) {
    return isDescriptor(target) || (Files.exists(target) && !Files.isRegularFile(target));
  }

  private void open(Path path) throws IOException {
    if (name.endsWith("/") || name.endsWith(File.separator)) {
      throw new FileSystemException(name, null, "this is a folder name; give a file name");
    }
    target = followLinks(path.toAbsolutePath());
    boolean exists = Files.exists(target);
    if (isDescriptor(target) && (target.endsWith("1") || target.endsWith("2"))) {
      // Reuse the descriptor. Opening the path again would give it a separate file position, and
      // the shell's later output would overwrite ours.
      out =
          new FileOutputStream(target.endsWith("1") ? FileDescriptor.out : FileDescriptor.err) {
            @Override
            public void close() {}
          };
    } else if (isWrittenDirectly(target)) {
      // Opening a pipe blocks until the pipe has a reader. This code must not be synchronized,
      // because the shutdown hook needs the same lock.
      out = Files.newOutputStream(target, WRITE, APPEND);
    } else if (exists && !Files.isWritable(target)) {
      throw new AccessDeniedException(name);
    } else {
      openTemporaryFile(exists);
    }
    sink = new Sink(out, name);
  }

  private synchronized void openTemporaryFile(boolean replacing) throws IOException {
    if (discarded) {
      throw new IOException("interrupted");
    }
    Path hidden = target.resolveSibling(".countout-" + Long.toHexString(System.nanoTime()));
    try {
      out = Files.newOutputStream(hidden, WRITE, CREATE_NEW);
    } catch (AccessDeniedException e) {
      throw new FileSystemException(
          name, null, "its folder " + target.getParent() + " is not writable");
    }
    temporaryFile = hidden;
    PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
    if (replacing && old != null) {
      copyPermissionsAndOwner(
          old.readAttributes(),
          Files.getFileAttributeView(temporaryFile, PosixFileAttributeView.class));
    }
  }

  private static void copyPermissionsAndOwner(
      PosixFileAttributes old, PosixFileAttributeView temporaryFile) throws IOException {
    temporaryFile.setPermissions(old.permissions());
    try {
      temporaryFile.setGroup(old.group());
      temporaryFile.setOwner(old.owner());
    } catch (FileSystemException notPermitted) {
      // Only root may change a file's owner, so the new file belongs to the current user.
    }
  }

  private static Path followLinks(Path start) throws IOException {
    Path path = start;
    for (int links = 0; Files.isSymbolicLink(path) && !isDescriptor(path); links++) {
      if (links == MAX_LINKS) {
        throw new FileSystemException(start.toString(), null, "Too many levels of symbolic links");
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path;
  }

  private static boolean isDescriptor(Path path) {
    return path.startsWith("/dev/fd") || path.startsWith("/proc/self/fd");
  }

  public Sink sink() {
    return sink;
  }

  /** Finishes writing, and renames the temporary file, if there is one, to the target. */
  public void commit() {
    sink.flush();
    try {
      out.close();
      replaceTarget();
    } catch (IOException e) {
      throw SystemFailure.cannotWrite(name, e);
    }
  }

  private synchronized void replaceTarget() throws IOException {
    if (temporaryFile != null) {
      Files.move(temporaryFile, target, StandardCopyOption.ATOMIC_MOVE);
      temporaryFile = null;
    }
  }

  private synchronized void discard() {
    discarded = true;
    if (temporaryFile != null) {
      temporaryFile.toFile().delete();
      temporaryFile = null;
    }
  }

  @Override
  public void close() {
    try {
      if (out != null) {
        out.close();
      }
    } catch (IOException alreadyFailing) {
      // The run is already reporting another error. The temporary file is still deleted below.
    } finally {
      cleanup.close();
    }
  }
}
