package dev.countout.judge.submission;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.countout.queries.io.BadInput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the files that probably came with the teacher's template. Such a file may be the teacher's
 * own solution, which must not earn a student's mark.
 */
final class TemplateFiles {
  private static final int MIN_STUDENTS = 3;

  private TemplateFiles() {}

  /**
   * Returns the contents that over half of the students have, and at least three of them. {@code
   * contents} has one collection for each student of the class.
   */
  static <T> Set<T> among(List<? extends Collection<T>> contents) {
    Map<T, Long> owners =
        contents.stream()
            .flatMap(own -> own.stream().distinct())
            .collect(groupingBy(content -> content, counting()));
    return owners.keySet().stream()
        .filter(each -> owners.get(each) >= MIN_STUDENTS && 2 * owners.get(each) > contents.size())
        .collect(toSet());
  }

  /** Returns a text that is the same for two files only if they have the same bytes. */
  static String digestOf(Path file) {
    try (DigestInputStream in =
        new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
      in.transferTo(OutputStream.nullOutputStream());
      return HexFormat.of().formatHex(in.getMessageDigest().digest());
    } catch (IOException e) {
      throw BadInput.cannotRead(file.toString(), e);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
