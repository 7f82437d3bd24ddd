package dev.countout.judge.submission;

import static java.util.stream.Collectors.groupingBy;

import dev.countout.queries.io.BadInput;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The rules for Canvas's names that need the whole class, and not just one name. */
final class CanvasNames {
  /** Matches what Canvas adds to a name that is uploaded again: -1 to -7, and then a UUID. */
  private static final Pattern UPLOAD_SUFFIX =
      Pattern.compile(
          "-(?:\\d+|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})(?=\\.[^.]*$)");

  private CanvasNames() {}

  /**
   * Chooses one of the readings of each entry. The first number in a name is the student's id,
   * unless a file's id would then repeat, or several ids would all share one name. In those cases
   * the number is the end of a group's name, as in {@code team_1_342_21_main.py}.
   */
  static Map<String, EntryName> choose(Map<String, List<EntryName>> readings) {
    Map<String, EntryName> first = new TreeMap<>();
    readings.forEach((entry, all) -> first.put(entry, all.get(0)));
    Map<String, List<EntryName>> byName =
        first.values().stream().collect(groupingBy(EntryName::student));
    boolean idsShareOneName =
        byName.size() == 1 && first.values().stream().map(EntryName::id).distinct().count() > 1;
    Map<String, List<EntryName>> rest = new HashMap<>(readings);
    rest.replaceAll(
        (entry, all) ->
            all.size() > 1 && (idsShareOneName || repeatsFileId(byName.get(all.get(0).student())))
                ? all.subList(1, all.size())
                : all);
    return rest.equals(readings) ? first : choose(rest);
  }

  private static boolean repeatsFileId(List<EntryName> names) {
    List<String> ids = names.stream().map(EntryName::fileId).filter(id -> !id.isEmpty()).toList();
    return Set.copyOf(ids).size() < ids.size();
  }

  /**
   * Throws an error if the entries may be ordinary names that only look like Canvas's, such as
   * {@code hw3_2026_1001_ring.py}. Read as Canvas's, they would merge several students into one.
   */
  static void requireCredible(Map<String, EntryName> names) {
    List<String> named =
        names.keySet().stream()
            .filter(entry -> !names.get(entry).student().equals(names.get(entry).id()))
            .toList();
    if (named.size() > 1
        && named.stream().map(entry -> names.get(entry).student()).distinct().count() == 1) {
      throw ambiguous(named.get(0), named.get(1), names);
    }
    Map<List<String>, String> seen = new HashMap<>();
    names.forEach(
        (entry, name) -> {
          String earlier = seen.put(List.of(name.key(), name.ownName()), entry);
          if (earlier != null) {
            throw ambiguous(earlier, entry, names);
          }
        });
  }

  private static BadInput ambiguous(String one, String other, Map<String, EntryName> names) {
    return new BadInput(
        ("%s and %s can be read in two ways. As Canvas names, they belong to %s. As plain names,"
                + " they belong to %s. Give --layout canvas or --layout plain")
            .formatted(
                one,
                other,
                students(names.get(one), names.get(other)),
                students(
                    ClassLayout.PLAIN.readings(one).get(0),
                    ClassLayout.PLAIN.readings(other).get(0))));
  }

  private static String students(EntryName one, EntryName other) {
    return one.student().equals(other.student())
        ? "the student " + one.student()
        : "the students " + one.student() + " and " + other.student();
  }

  /** Returns a file's name as it was before Canvas numbered a repeated upload of it. */
  static String withoutUploadSuffix(String ownName) {
    return UPLOAD_SUFFIX.matcher(ownName).replaceFirst("");
  }
}
