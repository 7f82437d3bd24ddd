package dev.countout.judge.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.countout.judge.languages.Imports;
import dev.countout.judge.languages.Language;
import dev.countout.judge.languages.SourceFile;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rule that says which of a student's files are run, and in what order. */
final class Candidates {
  /**
   * One of a student's sources.
   *
   * @param attempt the number of the attempt that it is part of
   * @param path its path within the class
   * @param file its path within the attempt, and its text
   */
  record Source(int attempt, String path, SourceFile file) {}

  /**
   * A source that is a candidate.
   *
   * @param source the source
   * @param isImported whether another file of the same attempt imports it
   */
  record Choice(Source source, boolean isImported) {}

  private Candidates() {}

  /**
   * Returns the candidates in the order in which they are tried: first those that no other file
   * imports, and then the larger file. They are the sources that {@code main} names, if there are
   * any, and otherwise those that can be run. If there are {@code drivers}, only sources in their
   * languages count.
   */
  static List<Choice> among(
      List<Source> sources, Optional<String> main, Map<Language, SourceFile> drivers) {
    List<Source> usable =
        sources.stream()
            .filter(each -> drivers.isEmpty() || drivers.containsKey(each.file().language()))
            .toList();
    List<Source> chosen = main.map(name -> named(name, usable)).orElse(List.of());
    if (chosen.isEmpty()) {
      chosen =
          usable.stream()
              .filter(
                  each ->
                      drivers.isEmpty()
                          ? each.file().hasMain()
                          : each.file().suits(drivers.get(each.file().language())))
              .toList();
    }
    if (chosen.isEmpty() && (usable.size() == 1 || !drivers.isEmpty())) {
      // The compiler's message says more than "no entry point" would.
      chosen = usable;
    }
    Map<Integer, Set<String>> importedByAttempt =
        sources.stream()
            .collect(
                groupingBy(
                    Source::attempt,
                    Collectors.collectingAndThen(
                        Collectors.mapping(Source::file, Collectors.toList()),
                        Imports::importedAmong)));
    return chosen.stream()
        .map(
            each ->
                new Choice(
                    each, importedByAttempt.get(each.attempt()).contains(each.file().name())))
        .sorted(
            Comparator.comparing(Choice::isImported)
                .thenComparing(choice -> -choice.source().file().text().getBytes(UTF_8).length)
                .thenComparing(choice -> choice.source().path()))
        .toList();
  }

  /** Returns whether the value of {@code --main} is the end of one of a file's two paths. */
  static boolean isNamed(String main, String pathInAttempt, String pathInClass) {
    return Stream.of(pathInAttempt, pathInClass)
        .anyMatch(path -> ("/" + path).endsWith("/" + main));
  }

  /** An attempt that has both {@code hw.py} and {@code old/hw.py} gives only the first. */
  private static List<Source> named(String main, List<Source> sources) {
    Set<Integer> exact =
        sources.stream()
            .filter(each -> each.file().name().equals(main))
            .map(Source::attempt)
            .collect(toSet());
    return sources.stream()
        .filter(
            each ->
                exact.contains(each.attempt())
                    ? each.file().name().equals(main)
                    : isNamed(main, each.file().name(), each.path()))
        .toList();
  }
}
