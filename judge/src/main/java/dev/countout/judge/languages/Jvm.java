package dev.countout.judge.languages;

import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipFile;

/** What Java and Kotlin share. Their programs run on the JDK that runs Countout. */
final class Jvm {
  static final Path HOME = Path.of(System.getProperty("java.home"));

  static final TimeAllowance ALLOWANCE = new TimeAllowance(2, 1);
  static final Recipe.Clues CLUES =
      new Recipe.Clues(
          "\\b(argv|args|arguments)\\s*\\[\\s*\\w",
          "File|File(?:Reader|Writer|InputStream|OutputStream)|PrintWriter|Paths?\\.(?:get|of)",
          /* cause= */ "^.*\\berror: .*",
          "java.lang.OutOfMemoryError: Java heap space");

  private Jvm() {}

  /**
   * Returns the JDK's folders. conda keeps a JDK in lib/jvm, and the libraries that it uses in lib.
   */
  static List<Path> folders() {
    return List.of(
        HOME.getParent() != null && HOME.getParent().endsWith("lib") ? HOME.getParent() : HOME);
  }

  /** Returns the command that starts a JVM, up to the end of its options. */
  static CommandLine command(BuildRequest request) {
    // The JVM itself takes about 48 MB. With a small young generation, one array can fill the rest.
    long megabytes = request.memoryBytes() / Limits.MEGABYTE;
    long heap = Math.max(8, megabytes - megabytes / 32 - 48);
    return CommandLine.EMPTY
        .and(new Word(Word.Kind.JAVA, ""))
        .and("-Xss" + Platform.WANTED_STACK_KILOBYTES / 1024 + "m", "-Xmx" + heap + "m")
        .and("-DONLINE_JUDGE=true")
        .andUnshown("-XX:+UseSerialGC", "-XX:NewRatio=9", "-XX:-UsePerfData")
        .andUnshown("-Djava.io.tmpdir=.", "-Duser.home=.");
  }

  static boolean isJar(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".jar");
  }

  /** Returns the author's jars, and then the shared ones. A damaged jar would stop the compiler. */
  static List<Word> jars(BuildRequest request) {
    return request
        .names(
            name ->
                isJar(name)
                    && (SourceTree.isBorrowed(name) || opens(request.tree().files().get(name))))
        .stream()
        .map(Word::source)
        .toList();
  }

  private static boolean opens(Path jar) {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.size() > 0;
    } catch (IOException damaged) {
      return false;
    }
  }
}
