package dev.countout.judge.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.queries.io.BadInput;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file of source code, with the few facts about its text that help to explain a failure. */
public final class SourceFile {
  /** Only this many bytes at the start of the file are read and searched. */
  private static final int MAX_BYTES = 1 << 22;

  /** Matches the usual ways to read standard input, in all the supported languages. */
  private static final Pattern READS_INPUT =
      Pattern.compile(
          "scanf|\\bw?cin\\b|\\bf?get(s|c|char|line)(_\\w+)?\\b|\\bf?read\\w*\\s*\\(|[sS]tdin|STDIN"
              + "|System\\s*\\.\\s*(`?in|console)|input\\b(?!:)|\\bopen\\s*\\(\\s*0|Scan|mmap");

  private static final Pattern GO_PACKAGE =
      Pattern.compile("(?s)\uFEFF?(?:\\s++|//[^\\n]*+|/\\*.*?\\*/)*+package\\s+(\\w+)");

  private final String name;
  private final Language language;
  private final String text;

  private SourceFile(String name, Language language, String text) {
    this.name = name;
    this.language = language;
    this.text = text;
  }

  /** Returns whether a file's extension is that of a supported language. */
  public static boolean isSource(String file) {
    return Language.ofFile(file).isPresent();
  }

  public static SourceFile read(String file) {
    try (InputStream in = new FileInputStream(file)) {
      return new SourceFile(
          file, Language.ofFile(file).orElseThrow(), new String(in.readNBytes(MAX_BYTES), UTF_8));
    } catch (IOException e) {
      throw BadInput.cannotRead(file, e);
    }
  }

  public String name() {
    return name;
  }

  /** Returns the file name in a form that a compiler cannot mistake for an option. */
  String asArgument() {
    return name.startsWith("-") || name.startsWith("@") ? "./" + name : name;
  }

  Language language() {
    return language;
  }

  public boolean isCOrCpp() {
    return language == Language.C || language == Language.CPP;
  }

  public boolean mentions(String word) {
    return text.contains(word);
  }

  public boolean readsInput() {
    return READS_INPUT.matcher(text).find();
  }

  /** Returns the package that a Go source declares. */
  Optional<String> goPackage() {
    Matcher clause = GO_PACKAGE.matcher(text);
    return language == Language.GO && clause.lookingAt()
        ? Optional.of(clause.group(1))
        : Optional.empty();
  }
}
