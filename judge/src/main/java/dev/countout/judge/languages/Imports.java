package dev.countout.judge.languages;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Follows what the sources of a program need from each other. */
public final class Imports {
  private Imports() {}

  /** Returns the names of the sources that another of these sources imports. */
  public static Set<String> importedAmong(List<SourceFile> sources) {
    Set<String> names = sources.stream().map(SourceFile::name).collect(toSet());
    return sources.stream()
        .flatMap(
            source ->
                source.language().recipe().imports(source, names::contains).stream()
                    .filter(name -> !name.equals(source.name())))
        .collect(toSet());
  }

  /** Returns the entry file, and every source that it imports directly or through others. */
  static List<SourceFile> reachable(
      SourceFile entry, Predicate<String> exists, Function<String, SourceFile> reader) {
    List<SourceFile> found = new ArrayList<>(List.of(entry));
    Set<String> seen = new HashSet<>(Set.of(entry.name()));
    for (int i = 0; i < found.size(); i++) {
      entry.language().recipe().imports(found.get(i), exists).stream()
          .filter(seen::add)
          .forEach(name -> found.add(reader.apply(name)));
    }
    return found;
  }

  /**
   * Does the same for a language in which a file uses another without naming it. A candidate is
   * needed if it is the first to declare a name that a needed source mentions but does not declare.
   */
  static List<SourceFile> byNames(
      List<SourceFile> starts,
      List<SourceFile> candidates,
      Function<SourceFile, List<String>> declared) {
    Map<String, SourceFile> homes = new HashMap<>();
    for (SourceFile candidate : candidates) {
      for (String name : declared.apply(candidate)) {
        // Ring.java is the home of Ring, even if an earlier file declares a Ring too.
        homes.merge(
            name,
            candidate,
            (first, next) ->
                next.stem().equals(name)
                        && !first.stem().equals(name)
                        && next.isBorrowed() == first.isBorrowed()
                    ? next
                    : first);
      }
    }
    List<SourceFile> needed = new ArrayList<>(starts);
    starts.forEach(start -> declared.apply(start).forEach(homes::remove));
    for (int i = 0; i < needed.size(); i++) {
      for (String word : needed.get(i).words()) {
        SourceFile home = homes.get(word);
        if (home != null) {
          needed.add(home);
          declared.apply(home).forEach(homes::remove);
        }
      }
    }
    return needed;
  }

  /** Returns whether a source declares a name that {@code user} mentions but does not declare. */
  static boolean suppliesAName(
      SourceFile source, SourceFile user, Function<SourceFile, List<String>> declared) {
    Set<String> wanted = new HashSet<>(user.words());
    declared.apply(user).forEach(wanted::remove);
    return declared.apply(source).stream().anyMatch(wanted::contains);
  }

  /**
   * Returns a plan that compiles the sources that {@link #byNames} finds, and then one that
   * compiles all the candidates. Each source is placed under the usual extension of its language,
   * and a shared one beside the entry file.
   */
  static List<Plan> plansByNames(
      SourceFile entry,
      List<SourceFile> candidates,
      Pattern declaration,
      Function<Stream<Word>, Step> compile,
      CommandLine run) {
    List<SourceFile> needed =
        byNames(
            List.of(entry), candidates, source -> SourceFile.matches(declaration, source.code()));
    List<SourceFile> all = Stream.concat(Stream.of(entry), candidates.stream()).toList();
    String extension = entry.language().recipe().facts.extensions().get(0);
    List<Plan> plans = new ArrayList<>();
    for (List<SourceFile> sources :
        needed.size() < all.size() ? List.of(needed, all) : List.of(needed)) {
      List<Step.Place> places =
          sources.stream()
              .map(
                  source ->
                      new Step.Place(
                          source.name(),
                          (source.isBorrowed() ? entry : source).folder()
                              + source.stem()
                              + extension))
              .toList();
      List<Step> steps = new ArrayList<>(places);
      steps.add(compile.apply(places.stream().map(place -> Word.source(place.name()))));
      plans.add(Plan.of(steps, run));
    }
    return plans;
  }
}
