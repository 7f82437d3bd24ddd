package dev.countout.judge.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.judge.languages.SourceTree;
import dev.countout.judge.run.Limits;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileNames;
import dev.countout.queries.io.TempFolder;
import dev.countout.queries.io.Visible;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/**
 * Unpacks zips into a temporary folder, within limits that all its zips share. Each file is stored
 * under a number, so no name in a zip can decide where anything is written, and a link becomes a
 * plain file.
 */
final class Unpacker {
  /** The zip format's original encoding of names. Any bytes are valid in it. */
  private static final Charset OLD_NAMES = Charset.forName("IBM437");

  private final TempFolder folder;
  private final long maxBytes;
  private final int maxFiles;

  /** How many folders deep the students' own files may begin. Nothing above them is set aside. */
  private final int classDepth;

  private final Charset encoding;
  private boolean metUndecodableName;
  private long bytes;
  private int files;

  private Unpacker(
      TempFolder folder, long maxBytes, int maxFiles, int classDepth, Charset encoding) {
    this.folder = folder;
    this.maxBytes = maxBytes;
    this.maxFiles = maxFiles;
    this.classDepth = classDepth;
    this.encoding = encoding;
  }

  /** {@code encoding} is that of the names which the zip does not mark as UTF-8. */
  static Unpacker ofClass(TempFolder folder, Charset encoding) {
    return new Unpacker(folder, 4096 * Limits.MEGABYTE, 200_000, 2, encoding);
  }

  static Unpacker ofStudent(TempFolder folder) {
    return new Unpacker(folder, 256 * Limits.MEGABYTE, 20_000, 0, UTF_8);
  }

  static boolean isZip(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  /**
   * Returns a zip's files by their paths. A folder, or a file that no build needs, is listed as an
   * empty file. {@code name} is what an error calls the zip.
   */
  SortedMap<String, Path> unpack(Path file, String name) {
    try (ZipFile zip = open(file)) {
      SortedMap<String, ZipEntry> needed = new TreeMap<>();
      SortedMap<String, Path> unpacked = new TreeMap<>();
      Path empty = folder.newFile();
      for (Enumeration<? extends ZipEntry> all = zip.entries(); all.hasMoreElements(); ) {
        ZipEntry entry = all.nextElement();
        String path = pathOf(entry);
        boolean isNeeded =
            !path.endsWith("/")
                && (isZip(path) || SourceTree.isWorthCopying(path, entry.getSize()));
        if (!path.isEmpty() && unpacked.put(path, empty) == null) {
          count(isNeeded ? entry.getSize() : 0);
        }
        ZipEntry sameName = isNeeded && !path.isEmpty() ? needed.put(path, entry) : null;
        if (sameName != null && sameName.getCrc() != entry.getCrc()) {
          throw new ZipException("it has two different files named " + Visible.quoted(path));
        }
      }
      for (Map.Entry<String, ZipEntry> each : needed.entrySet()) {
        unpacked.put(each.getKey(), extract(zip, each.getValue()));
      }
      return unpacked;
    } catch (IOException | IllegalArgumentException damaged) {
      throw new BadInput(
          "cannot unpack "
              + name
              + ": "
              + (damaged instanceof IOException cause
                  ? FileNames.reason(cause)
                  : "a name in it is not valid text"));
    }
  }

  private ZipFile open(Path file) throws IOException {
    try {
      return new ZipFile(file.toFile(), encoding);
    } catch (ZipException otherEncoding) {
      metUndecodableName = true;
      return new ZipFile(file.toFile(), OLD_NAMES);
    }
  }

  /** Returns whether a zip had a name in another encoding, so that its names may be garbled. */
  boolean metUndecodableName() {
    return metUndecodableName;
  }

  /**
   * Returns an entry's path. That of an entry in a folder which is set aside ends at that folder.
   */
  private String pathOf(ZipEntry entry) throws ZipException {
    String name = entry.getName().replace('\\', '/');
    List<String> parts =
        Stream.of(name.split("/", -1))
            .filter(part -> !part.isEmpty() && !part.equals("."))
            .toList();
    if (parts.contains("..") || name.indexOf('\0') >= 0) {
      throw new ZipException("the path " + Visible.quoted(name) + " leads out of the zip");
    }
    for (int i = classDepth; i < parts.size() - 1; i++) {
      if (SetAside.isFolder(parts.get(i))) {
        return String.join("/", parts.subList(0, i + 1)) + "/";
      }
    }
    return String.join("/", parts) + (name.endsWith("/") && !parts.isEmpty() ? "/" : "");
  }

  private void count(long size) throws ZipException {
    if (++files > maxFiles) {
      throw new ZipException("it is over the limit of " + maxFiles + " files");
    }
    if (size < 0 || size > maxBytes - bytes) {
      throw new ZipException(
          "it is over the limit of " + maxBytes / Limits.MEGABYTE + " MB when unpacked");
    }
    bytes += size;
  }

  /** Writes at most the size that the zip states, and checks the result against its checksum. */
  private Path extract(ZipFile zip, ZipEntry entry) throws IOException {
    Path file = folder.newFile();
    try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
        OutputStream out = Files.newOutputStream(file)) {
      IOUtils.copyLarge(in, out, 0, entry.getSize());
      if (in.getChecksum().getValue() != entry.getCrc()) {
        throw new ZipException(Visible.quoted(entry.getName()) + " is damaged");
      }
    }
    return file;
  }
}
