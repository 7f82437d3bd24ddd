package dev.countout.judge.submission;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The ways in which learning systems name the entries of a class. An entry is a file or folder
 * directly inside the class, and the name of a folder has a slash at its end.
 *
 * <p>If several layouts fit equally many entries, the one that is listed first here wins.
 */
public enum ClassLayout {
  /**
   * {@code Ada King_4100_assignsubmission_file}, as a folder or at the start of each file's name.
   * See {@code mod/assign/classes/downloader.php} in Moodle's source.
   */
  MOODLE(
      "Moodle",
      "(?<student>.+?)(?:_(?<id>\\d+))?_assignsubmission_(?<attempt>[a-z]+)(?:_?/|_(?<own>.+))"),

  /**
   * {@code HW 3_ak1_attempt_2026-03-01-10-00-00_Main.java}, and a {@code .txt} file for each
   * attempt. The group {@code student} has the assignment's title in front of the student's name.
   */
  BLACKBOARD(
      "Blackboard",
      "(?<student>.+?_.+?)(?<id>)_attempt_(?<attempt>\\d{4}(?:-\\d\\d){5})(?:\\.txt|/|_(?<own>.+))"),

  /**
   * {@code 101-77 - Ada King - Mar 1, 2026 926 PM}, as a folder or followed by {@code " -
   * Main.java"}. The form of the date varies, so any text with a year in it is accepted.
   */
  BRIGHTSPACE(
      "Brightspace",
      "(?<id>\\d+)-\\d+ - (?<student>.+?) - (?<attempt>(?:(?! - ).)*?\\d{4}.*?)(?:/| - (?<own>.+))"),

  /**
   * {@code kingada_LATE_340_2085_Main.java} and {@code kingada_340_text.html}. With anonymous
   * marking there is no name, and the id is like {@code anon_Xy12z}. See {@code
   * lib/content_zipper.rb} in Canvas's source.
   */
  CANVAS(
      "Canvas",
      "(?U)(?:(?<student>\\w*?)_)??(?:LATE_)?(?<id>(?<=_)\\d+|anon_\\p{Alnum}+)_(?:(?<attempt>\\d+)_(?<own>[^/]+)|(?:text|link)\\.html)"),

  /** {@code ada/}, {@code ada.py} or {@code ada.zip}. It fits every entry. */
  PLAIN("plain", "(?<student>.*?)(?<id>)(?<attempt>)(?<own>)(?:/|\\.[^./]*)?");

  /** Matches what follows the first number of a Canvas name, if the next number can be the id. */
  private static final Pattern AFTER_GROUP_NUMBER =
      Pattern.compile("(?s)(?<file>\\d+)_(?<own>.+)|(?:text|link)\\.html");

  private final String title;
  private final Pattern pattern;

  ClassLayout(String title, String pattern) {
    this.title = title;
    this.pattern = Pattern.compile(pattern, Pattern.DOTALL);
  }

  /** Returns the layout that fits the most entries, or {@link #PLAIN} if no other fits any. */
  static ClassLayout bestFor(Collection<String> entries) {
    ClassLayout best = PLAIN;
    long most = 0;
    for (ClassLayout layout : EnumSet.complementOf(EnumSet.of(PLAIN))) {
      long count = entries.stream().filter(layout::fits).count();
      if (count > most) {
        best = layout;
        most = count;
      }
    }
    return best;
  }

  /** Returns the layout's name in a sentence, such as "Moodle". */
  String title() {
    return title;
  }

  boolean fits(String entry) {
    return pattern.matcher(entry).matches();
  }

  /**
   * Returns every way to read an entry's name, which is none if it does not fit. There can be
   * several, because a Blackboard title may contain {@code _}, and the name of a Canvas group may
   * end in a number. {@link Roster} chooses among them.
   */
  List<EntryName> readings(String entry) {
    Matcher match = pattern.matcher(entry);
    if (!match.matches()) {
      return List.of();
    }
    String student = group(match, "student");
    String id = group(match, "id");
    String attempt = group(match, "attempt");
    String own = entry.endsWith("/") || this == PLAIN ? "" : groupOr(match, "own", entry);
    return switch (this) {
      case CANVAS -> canvasReadings(student.replaceFirst("^LATE$", ""), id, attempt, own);
      case BLACKBOARD ->
          IntStream.range(0, student.length())
              .filter(start -> start == 0 || student.charAt(start - 1) == '_')
              .mapToObj(student::substring)
              .map(name -> new EntryName(name, name, attempt, "", own))
              .toList();
      case MOODLE, BRIGHTSPACE, PLAIN ->
          List.of(new EntryName(student, id.isEmpty() ? student : id, attempt, "", own));
    };
  }

  /** In each reading after the first, one more number is part of the student's name. */
  private static List<EntryName> canvasReadings(
      String student, String id, String fileId, String own) {
    List<EntryName> readings = new ArrayList<>();
    readings.add(new EntryName(student.isEmpty() ? id : student, id, "", fileId, own));
    Matcher rest = AFTER_GROUP_NUMBER.matcher(own);
    if (!student.isEmpty() && !fileId.isEmpty() && rest.matches()) {
      readings.addAll(
          canvasReadings(
              student + "_" + id, fileId, group(rest, "file"), groupOr(rest, "own", own)));
    }
    return readings;
  }

  private static String group(Matcher match, String name) {
    return groupOr(match, name, "");
  }

  private static String groupOr(Matcher match, String name, String absent) {
    return Objects.requireNonNullElse(match.group(name), absent);
  }
}
