package dev.countout.judge.submission;

/**
 * One way to read the name of an entry, which is a file or folder directly inside a class.
 *
 * @param student the student's name
 * @param id the student's id, or the name again if the entry has no id
 * @param attempt a text that is the same for the files that the student handed in together
 * @param fileId the number that Canvas gave the file, or an empty string
 * @param ownName the name that the student gave the file, or an empty string if the entry is a
 *     folder or has a plain name
 */
record EntryName(String student, String id, String attempt, String fileId, String ownName) {
  /**
   * Returns a text that is the same for all the entries of one student, and for no others, since no
   * name contains a slash. Keys sort by the student's name.
   */
  String key() {
    return student.equals(id) ? id : student + " /" + id;
  }
}
