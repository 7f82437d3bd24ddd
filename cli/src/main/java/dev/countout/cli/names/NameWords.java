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

  /** The headings that win over others that have one of those words. */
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

  /** Matches the gap between two words, which in {@code FirstName} is empty. */
  private static final Pattern WORD_GAP =
      Pattern.compile("[^\\p{L}\\p{M}]+|(?<=\\p{Ll})(?=\\p{Lu}\\p{Ll})");

  private NameWords() {}

  static boolean hasWordForName(String cell) {
    return WORD_GAP.splitAsStream(cell).map(TableRow::key).anyMatch(WORDS::contains);
  }

  static boolean isBestHeading(String cell) {
    return BEST_HEADINGS.contains(TableRow.key(cell));
  }

  /** Returns whether a name is only a label, such as "Total:" or "Student, Test". */
  static boolean isLabel(String name) {
    return LABELS.contains(TableRow.key(name.replace(":", "").replace(",", "")));
  }
}
