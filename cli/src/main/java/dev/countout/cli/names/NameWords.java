package dev.countout.cli.names;

import java.util.Set;
import java.util.regex.Pattern;

/**
 * The words that mark a column of names, and the labels that stand in such a column but are not
 * people.
 */
final class NameWords {
  /** The usual words for a name in large languages. */
  private static final Set<String> WORDS =
      Set.of(
          "name", "names", "surname", "nombre", "nombres", "nome", "nom", "naam", "nama", "isim",
          "imię", "tên", "имя", "фио", "اسم", "الاسم", "نام", "नाम", "নাম", "ชื่อ", "姓名", "名字",
          "名前", "氏名", "이름", "성명");

  /** The other cells that are known to be headings of names. */
  private static final Pattern PHRASE =
      Pattern.compile(
          "(student|pupil)(['’]?s|s['’])? names?|(first|last|full|given|family) names?|nombre (completo|del alumno)");

  /** These are headings only in a table's first row. Further down, they may say what someone is. */
  private static final Set<String> FIRST_ROW_HEADINGS = Set.of("student", "pupil");

  /** The headings that win over the other known ones. */
  private static final Set<String> BEST_HEADINGS = Set.of("name", "names", "full name");

  /** The summary rows of spreadsheets, and the extra rows of Canvas and Google Classroom. */
  private static final Set<String> LABELS =
      Set.of(
          "total",
          "totals",
          "subtotal",
          "grand total",
          "count",
          "average",
          "mean",
          "median",
          "합계",
          "평균",
          "points possible",
          "test student",
          "student test",
          "date",
          "points",
          "class average");

  /** Matches between the two words of a name such as {@code FirstName}. */
  private static final String CAMEL_CASE_GAP = "(?<=\\p{Ll})(?=\\p{Lu}\\p{Ll})";

  /** Matches the gap between two words, which in {@code FirstName} is empty. */
  private static final Pattern WORD_GAP = Pattern.compile("[^\\p{L}\\p{M}]+|" + CAMEL_CASE_GAP);

  private static final Pattern HEADING_GAP = Pattern.compile("[\\s_:]+|" + CAMEL_CASE_GAP);

  private NameWords() {}

  static boolean hasWordForName(String cell) {
    return WORD_GAP.splitAsStream(cell).map(TableRow::key).anyMatch(WORDS::contains);
  }

  /** Returns whether a whole cell is a heading of names, unlike "Parent name" or "Sok Nom". */
  static boolean isKnownHeading(String cell, boolean inFirstRow) {
    String words = asWords(cell);
    return WORDS.contains(words)
        || PHRASE.matcher(words).matches()
        || (inFirstRow && FIRST_ROW_HEADINGS.contains(words));
  }

  /**
   * Returns "first name" for cells such as {@code FirstName}, {@code first_name} and "First name:".
   */
  private static String asWords(String cell) {
    return TableRow.key(HEADING_GAP.matcher(cell).replaceAll(" "));
  }

  static boolean isBestHeading(String cell) {
    return BEST_HEADINGS.contains(asWords(cell));
  }

  /** Returns whether a name is only a label, such as "Total:" or "Student, Test". */
  static boolean isLabel(String name) {
    return LABELS.contains(TableRow.key(name.replace(":", "").replace(",", "")));
  }
}
