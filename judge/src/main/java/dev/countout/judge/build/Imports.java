package dev.countout.judge.build;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Follows what the sources of a program need from each other. */
public final class Imports {
  private static final Pattern WORD = Pattern.compile("(?U)(\\w++)");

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
  static List<SourceFile> reachable(Workshop shop) {
    List<SourceFile> found = new ArrayList<>(List.of(shop.entry()));
    Set<String> seen = new HashSet<>(Set.of(shop.entry().name()));
    for (int i = 0; i < found.size(); i++) {
      for (String name : shop.build().language().recipe().imports(found.get(i), shop.tree()::has)) {
        if (seen.add(name)) {
          found.add(shop.tree().read(name));
        }
      }
    }
    return found;
  }

  /**
   * Does the same for a language in which a file uses another without naming it. A candidate is
   * needed if it is the first to declare a name that a needed source mentions but does not declare.
   */
  static List<SourceFile> byNames(
      SourceFile entry, List<SourceFile> candidates, Function<SourceFile, List<String>> declared) {
    Map<String, SourceFile> homes = new HashMap<>();
    for (SourceFile candidate : candidates) {
      for (String name : declared.apply(candidate)) {
        // Ring.java is the home of Ring, even if an earlier file declares a Ring too.
        homes.merge(
            name,
            candidate,
            (first, next) -> next.stem().equals(name) && !first.stem().equals(name) ? next : first);
      }
    }
    List<SourceFile> needed = new ArrayList<>(List.of(entry));
    declared.apply(entry).forEach(homes::remove);
    for (int i = 0; i < needed.size(); i++) {
      for (String word : SourceFile.matches(WORD, needed.get(i).code())) {
        SourceFile home = homes.get(word);
        if (home != null) {
          needed.add(home);
          declared.apply(home).forEach(homes::remove);
        }
      }
    }
    return needed;
  }

  /**
   * Compiles the sources that {@link #byNames} finds. If that fails, it tries all the candidates.
   */
  static void compileNeeded(
      Workshop shop,
      List<SourceFile> candidates,
      Pattern declaration,
      Consumer<List<String>> compiler) {
    List<SourceFile> needed =
        byNames(shop.entry(), candidates, source -> SourceFile.matches(declaration, source.code()));
    List<SourceFile> all = Stream.concat(Stream.of(shop.entry()), candidates.stream()).toList();
    shop.tryInTurn(
        (needed.size() < all.size() ? Stream.of(needed, all) : Stream.of(needed))
            .<Runnable>map(
                sources ->
                    () ->
                        compiler.accept(
                            sources.stream()
                                .map(source -> placeWithUsualExtension(shop, source))
                                .toList()))
            .toList());
  }

  private static String placeWithUsualExtension(Workshop shop, SourceFile source) {
    String name = source.folder() + source.stem() + source.language().usualExtension();
    shop.copy().place(source.name(), name);
    return Workshop.source(name);
  }
}
