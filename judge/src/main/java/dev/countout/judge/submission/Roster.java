package dev.countout.judge.submission;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.countout.judge.languages.Language;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Who the students of a class are, and which entries belong to each. An entry is a file or folder
 * directly inside the class, and the name of a folder has a slash at its end.
 *
 * @param layout how the entries' names were read
 * @param members the students, in the order of their names
 * @param ignored the files that belong to nobody, because they have a plain name and are no source
 *     or zip
 */
record Roster(ClassLayout layout, List<Member> members, List<String> ignored) {

  /**
   * One student's entries.
   *
   * @param name who the student is
   * @param packages the folders and zips, each of which is an attempt of its own
   * @param attempts the files of each other attempt. Each map gives an entry by the name that the
   *     student gave the file
   */
  record Member(EntryName name, List<String> packages, List<SortedMap<String, String>> attempts) {
    /** Returns all the student's entries, in order. */
    List<String> entries() {
      return Stream.concat(
              packages.stream(), attempts.stream().flatMap(files -> files.values().stream()))
          .sorted()
          .toList();
    }
  }

  /** Reads the entries in the chosen layout, or else in the one that fits the most of them. */
  static Roster of(Collection<String> entries, Optional<ClassLayout> chosen) {
    ClassLayout layout = chosen.orElseGet(() -> ClassLayout.bestFor(entries));
    Map<String, EntryName> names = read(layout, entries);
    if (layout == ClassLayout.CANVAS && chosen.isEmpty()) {
      CanvasNames.requireCredible(names);
    }
    List<String> ignored = new ArrayList<>();
    SortedMap<String, SortedMap<String, EntryName>> byStudent = new TreeMap<>();
    for (String entry : new TreeSet<>(entries)) {
      EntryName name = names.getOrDefault(entry, ClassLayout.PLAIN.readings(entry).get(0));
      if (isPackage(entry, name)
          || !name.ownName().isEmpty()
          || Language.ofFile(entry).isPresent()) {
        byStudent.computeIfAbsent(name.key(), key -> new TreeMap<>()).put(entry, name);
      } else {
        ignored.add(entry);
      }
    }
    return new Roster(
        layout, byStudent.values().stream().map(own -> member(layout, own)).toList(), ignored);
  }

  /** Reads the entries that fit a layout. */
  private static Map<String, EntryName> read(ClassLayout layout, Collection<String> entries) {
    Map<String, List<EntryName>> readings =
        entries.stream().filter(layout::fits).collect(toMap(entry -> entry, layout::readings));
    if (layout == ClassLayout.CANVAS) {
      return CanvasNames.choose(readings);
    }
    int chosen = layout == ClassLayout.BLACKBOARD ? wordsInTitle(readings.values()) : 0;
    return readings.keySet().stream()
        .collect(toMap(entry -> entry, entry -> readings.get(entry).get(chosen)));
  }

  /**
   * Returns how many words, each ending in {@code _}, all the Blackboard entries begin with.
   * Reading number i of an entry leaves out its first i words.
   */
  private static int wordsInTitle(Collection<List<EntryName>> readings) {
    for (int words = 0; ; words++) {
      Set<String> next = new HashSet<>();
      for (List<EntryName> all : readings) {
        if (all.size() == words + 1) {
          return words;
        }
        next.add(all.get(words).student().split("_", -1)[0]);
      }
      if (next.size() != 1) {
        return words;
      }
    }
  }

  private static boolean isPackage(String entry, EntryName name) {
    return entry.endsWith("/") || (name.ownName().isEmpty() && Unpacker.isZip(entry));
  }

  private static Member member(ClassLayout layout, SortedMap<String, EntryName> names) {
    List<String> packages = new ArrayList<>();
    List<SortedMap<String, String>> attempts = new ArrayList<>();
    SortedMap<String, SortedMap<String, String>> ownNamesByAttempt = new TreeMap<>();
    names.forEach(
        (entry, name) -> {
          if (isPackage(entry, name)) {
            packages.add(entry);
          } else if (name.ownName().isEmpty()) {
            attempts.add(new TreeMap<>(Map.of(entry, entry)));
          } else {
            ownNamesByAttempt
                .computeIfAbsent(name.attempt(), attempt -> new TreeMap<>())
                .put(entry, name.ownName());
          }
        });
    ownNamesByAttempt.values().forEach(ownNames -> attempts.add(byFileName(layout, ownNames)));
    return new Member(names.get(names.firstKey()), packages, attempts);
  }

  /**
   * Returns the entries of one attempt by the names under which they are built. No two get the same
   * name: {@code part-1.py} and {@code part-2.py} both keep their numbers, and of two files that
   * the student gave one name, the second keeps the entry's name.
   */
  private static SortedMap<String, String> byFileName(
      ClassLayout layout, SortedMap<String, String> ownNames) {
    UnaryOperator<String> original =
        layout == ClassLayout.CANVAS ? CanvasNames::withoutUploadSuffix : name -> name;
    Map<String, Long> uses = ownNames.values().stream().collect(groupingBy(original, counting()));
    SortedMap<String, String> entries = new TreeMap<>();
    ownNames.forEach(
        (entry, own) -> {
          String name = uses.get(original.apply(own)) == 1 ? original.apply(own) : own;
          for (String longer = entry;
              entries.putIfAbsent(name, entry) != null;
              longer = "_" + longer) {
            name = longer;
          }
        });
    return entries;
  }
}
