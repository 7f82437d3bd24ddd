package dev.countout.judge.languages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.queries.io.BadInput;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A file of source code.
 *
 * @param name its path within its {@link SourceTree}, with a slash between the parts
 * @param text its text, without any byte-order mark
 * @param hasByteOrderMark whether the file begins with one
 */
public record SourceFile(String name, String text, boolean hasByteOrderMark) {
  /** Only this many bytes at the start of a file are read and searched. */
  private static final int MAX_BYTES = 1 << 22;

  private static final Pattern WORD = Pattern.compile("(?U)(\\w++)");

  public static SourceFile of(String name, String text) {
    return new SourceFile(name, text.replaceFirst("^\uFEFF", ""), text.startsWith("\uFEFF"));
  }

  static SourceFile read(String name, Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return of(name, new String(in.readNBytes(MAX_BYTES), UTF_8));
    } catch (IOException e) {
      throw BadInput.cannotRead(file.toString(), e);
    }
  }

  public Language language() {
    return Language.ofFile(name).orElseThrow();
  }

  /** Returns whether a program can begin in this file. */
  public boolean hasMain() {
    return language().recipe().hasMain(this);
  }

  /** Returns whether this file may hold the code that a driver in its language calls. */
  public boolean suits(SourceFile driver) {
    return language().recipe().suitsDriver(this, driver);
  }

  boolean isBorrowed() {
    return SourceTree.isBorrowed(name);
  }

  SourceFile renamed(String newName) {
    return new SourceFile(newName, text, hasByteOrderMark);
  }

  /** Returns the words in the code, among which are all the names that it uses. */
  List<String> words() {
    return matches(WORD, code());
  }

  /** Returns the text without its comments and strings. */
  String code() {
    return language().recipe().codeIn(text);
  }

  /** Returns the file's folder with a slash at its end, or an empty string for the top folder. */
  String folder() {
    return folderOf(name);
  }

  static String folderOf(String name) {
    return name.substring(0, name.lastIndexOf('/') + 1);
  }

  /** Returns the file's name without its folder and extension. */
  String stem() {
    return name.substring(folder().length(), name.lastIndexOf('.'));
  }

  /**
   * Returns the name of a file that is given relative to this one, unless it is outside the tree.
   */
  Optional<String> resolve(String relative) {
    try {
      Path path = Path.of(folder() + relative).normalize();
      return Optional.of(path.toString().replace(File.separatorChar, '/'))
          .filter(any -> !relative.startsWith("/") && !path.startsWith(".."));
    } catch (InvalidPathException noSuchFile) {
      return Optional.empty();
    }
  }

  /** Returns an order of sources in which those in folders near this one come first. */
  Comparator<SourceFile> nearestFirst() {
    return Comparator.comparing((SourceFile other) -> !other.folder().equals(folder()))
        .thenComparing(other -> !other.name().startsWith(folder()))
        // ring.c is more likely to be the right file than "ring - Copy.c".
        .thenComparing(other -> other.stem().length())
        .thenComparing(SourceFile::name);
  }

  /** Returns the first group of each match of a pattern in a text. */
  static List<String> matches(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(match -> match.group(1)).toList();
  }
}
