package dev.countout.judge.submission;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the name of a file or folder in a class says about whose work it is.
 *
 * @param student the student's name
 * @param id the name together with the user id, if there is one
 * @param ownName the name that the student gave the file, if a learning system has renamed it
 */
record WorkName(String student, String id, Optional<String> ownName) {
  /**
   * Moodle's {@code Ada King_4100_assignsubmission_file}. It is a folder, or else the start of each
   * file's name. See {@code mod/assign/classes/downloader.php} in Moodle's source.
   */
  private static final Pattern MOODLE =
      Pattern.compile(
          "(?s)(?<student>.+?)(?<id>_\\d+|)_assignsubmission_[a-z]+(?:_?/|_(?<own>.+))");

  /**
   * Canvas's {@code kingada_LATE_340_2085_Main.java} and {@code kingada_340_text.html}. With
   * anonymous marking there is no name, and the id is like {@code anon_Xy12z}. See {@code
   * lib/content_zipper.rb} in Canvas's source.
   */
  private static final Pattern CANVAS =
      Pattern.compile(
          "(?sU)(?:(?<student>\\w*?)_)??(?:LATE_)?(?<id>(?<=_)\\d+|anon_\\p{Alnum}+)_(?:\\d+_(?<own>[^/]+)|(?:text|link)\\.html)");

  /** Reads a name. That of a folder has a slash at its end. */
  static WorkName of(String name) {
    Matcher moodle = MOODLE.matcher(name);
    if (moodle.matches()) {
      return new WorkName(
          moodle.group("student"),
          moodle.group("student") + moodle.group("id"),
          Optional.ofNullable(moodle.group("own")));
    }
    Matcher canvas = CANVAS.matcher(name);
    if (canvas.matches()) {
      String student =
          Objects.requireNonNullElse(canvas.group("student"), "").replaceFirst("^LATE$", "");
      return new WorkName(
          student.isEmpty() ? canvas.group("id") : student,
          student + "_" + canvas.group("id"),
          Optional.of(Objects.requireNonNullElse(canvas.group("own"), name)));
    }
    String plain = name.replaceFirst("/$|\\.[^./]*$", "");
    return new WorkName(plain, plain, Optional.empty());
  }

  /** Returns a Canvas file's own name without the {@code -1} that a resubmission adds. */
  static String withoutResubmission(String name, String ownName) {
    return CANVAS.matcher(name).matches()
        ? ownName.replaceFirst("-\\d+(\\.[^.]*)$", "$1")
        : ownName;
  }
}
