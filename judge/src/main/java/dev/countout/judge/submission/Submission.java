package dev.countout.judge.submission;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * All that one student has handed in. It gets one row of the marks.
 *
 * @param student whose it is
 * @param shownFolder what the marks put in front of a path within the class
 * @param entry the student's first file or folder, which names the row if there is no candidate
 * @param candidates the programs in it, in the order in which they are tried
 * @param templateFiles a digest of each entry file that most of the class has too, by the
 *     candidate's path
 * @param faults why some of it could not be read or, if there is no candidate, why there is none
 * @param files every file that was read from it
 */
public record Submission(
    Student student,
    String shownFolder,
    String entry,
    List<Candidate> candidates,
    Map<String, String> templateFiles,
    List<String> faults,
    List<Path> files) {

  /** Returns the paths within the class after which the row, and its feedback, may be named. */
  public Stream<String> paths() {
    return candidates.isEmpty() ? Stream.of(entry) : candidates.stream().map(Candidate::path);
  }

  Submission withTemplateFiles(Map<String, String> digestsByPath) {
    return new Submission(student, shownFolder, entry, candidates, digestsByPath, faults, files);
  }
}
