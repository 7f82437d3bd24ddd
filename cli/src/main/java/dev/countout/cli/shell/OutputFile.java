package dev.countout.cli.shell;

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
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.function.Consumer;

/**
 * A file that appears whole or not at all.
 *
 * <p>The text goes to a hidden neighbour, which takes the file's place in one rename, or is deleted
 * on a failure or a signal. A symbolic link is followed, and a replaced file keeps its permissions,
 * and its owner if this user may give it that. A device, a pipe or an open descriptor cannot be
 * replaced, so it is written directly.
 */
public final class OutputFile implements AutoCloseable {
  private static final int MAX_LINKS = 40;

  private final String name;
  private final Thread onSignal = new Thread(this::discard);
  private Path target;
  private Path draft;
  private OutputStream out;
  private Sink sink;
  private boolean discarded;

  private OutputFile(String name) {
    this.name = name;
  }

  /** Begins a file. Closing it without {@link #commit} leaves the old one as it was. */
  public static OutputFile create(String name) {
    OutputFile file = new OutputFile(name);
    try {
      Runtime.getRuntime().addShutdownHook(file.onSignal);
      file.open();
      return file;
    } catch (IOException e) {
      file.close();
      throw Failure.cannotWrite(name, e);
    }
  }

  /** Writes a whole file. */
  public static void write(String name, Consumer<Sink> content) {
    try (OutputFile file = create(name)) {
      content.accept(file.sink());
      file.commit();
    }
  }

  /** Returns the path of that name, which the locale may be unable to spell. */
  public static Path path(String name) throws IOException {
    try {
      Path path = Path.of(name);
      if (!path.isAbsolute() && Launch.isGarbled(System.getProperty("user.dir"))) {
        throw new FileSystemException(name, null, Launch.GARBLED);
      }
      return path;
    } catch (InvalidPathException e) {
      throw new FileSystemException(name, null, e.getReason());
    }
  }

  private void open() throws IOException {
    if (name.endsWith("/") || name.endsWith(File.separator)) {
      throw new FileSystemException(name, null, "that is the name of a folder");
    }
    target = followLinks(path(name).toAbsolutePath());
    boolean exists = Files.exists(target);
    if (isDescriptor(target) && (target.endsWith("1") || target.endsWith("2"))) {
      // Opened afresh, it would have a position of its own, and the shell would write over it.
      out =
          new FileOutputStream(target.endsWith("1") ? FileDescriptor.out : FileDescriptor.err) {
            @Override
            public void close() {}
          };
    } else if (isDescriptor(target) || (exists && !Files.isRegularFile(target))) {
      // A pipe blocks here until it has a reader, so no lock that a signal needs may be held.
      out = Files.newOutputStream(target, WRITE, APPEND);
    } else if (exists && !Files.isWritable(target)) {
      throw new AccessDeniedException(name);
    } else {
      openDraft(exists);
    }
    sink = new Sink(out, name, null);
  }

  private synchronized void openDraft(boolean replacing) throws IOException {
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
    draft = hidden;
    PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
    if (replacing && old != null) {
      takeOver(
          old.readAttributes(), Files.getFileAttributeView(draft, PosixFileAttributeView.class));
    }
  }

  private static void takeOver(PosixFileAttributes old, PosixFileAttributeView draft)
      throws IOException {
    draft.setPermissions(old.permissions());
    try {
      draft.setGroup(old.group());
      draft.setOwner(old.owner());
    } catch (FileSystemException notPermitted) {
      // Only root may give a file away, so it becomes this user's.
    }
  }

  private Path followLinks(Path start) throws IOException {
    Path path = start;
    for (int links = 0; Files.isSymbolicLink(path) && !isDescriptor(path); links++) {
      if (links == MAX_LINKS) {
        throw new FileSystemException(name, null, "Too many levels of symbolic links");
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

  /** Puts the finished file in its place. */
  public void commit() {
    sink.flush();
    try {
      out.close();
      replaceTarget();
    } catch (IOException e) {
      throw Failure.cannotWrite(name, e);
    }
  }

  private synchronized void replaceTarget() throws IOException {
    if (draft != null) {
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      draft = null;
    }
  }

  private synchronized void discard() {
    discarded = true;
    if (draft != null) {
      draft.toFile().delete();
      draft = null;
    }
  }

  @Override
  public void close() {
    try {
      if (out != null) {
        out.close();
      }
      Runtime.getRuntime().removeShutdownHook(onSignal);
    } catch (IOException | IllegalStateException alreadyFailingOrExiting) {
      // The run has its own cause to report, and the draft goes either way.
    } finally {
      discard();
    }
  }
}
