package dev.countout.judge.submission;

import java.util.List;
import java.util.stream.Stream;

/**
 * The author of a submission.
 *
 * @param name the name to show, which two students may share
 * @param id the id that a gradebook knows the student by, or else the name or path of the work
 * @param folder the student's class as a relative path with a slash at its end, or an empty string
 *     if there is only one class
 * @param key what tells the student from the others in that class
 */
public record Student(String name, String id, String folder, String key) {
  /**
   * Returns whether a feedback folder of this name was written for this student. Such a folder is
   * named after a file or folder of the class, perhaps in an earlier download.
   */
  public boolean owns(String folderName) {
    return key.equals(folderName)
        || Stream.of(ClassLayout.values())
            .flatMap(
                layout ->
                    Stream.of(folderName, folderName + "/")
                        .map(layout::readings)
                        .flatMap(List::stream))
            .anyMatch(reading -> reading.key().equals(key));
  }
}
