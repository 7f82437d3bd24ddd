package dev.countout.judge.submission;

/**
 * The author of a submission.
 *
 * @param name the name to show, which two students may share
 * @param folder the student's class as a relative path with a slash at its end, or an empty string
 *     if there is only one
 * @param id what tells the student from the others in that class
 */
public record Student(String name, String folder, String id) {
  /** Returns whether a feedback folder of this name was written for this student. */
  public boolean owns(String folderName) {
    return id.equals(folderName)
        || id.equals(WorkName.of(folderName).id())
        || id.equals(WorkName.of(folderName + "/").id());
  }
}
