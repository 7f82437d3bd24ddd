package dev.countout.judge.languages;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The declarations of a Java source that decide how it is built and started.
 *
 * @param packagePrefix its package and a dot, or an empty string
 * @param types its top-level types
 * @param publicType the type that its file must be named after, if there is one
 * @param mainClasses the binary names of its classes that have a {@code main} method
 */
record JavaOutline(
    String packagePrefix,
    List<String> types,
    Optional<String> publicType,
    List<String> mainClasses) {
  private static final Pattern PACKAGE = Pattern.compile("(?U)\\bpackage\\s++([\\w.\\s]++);");
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?U)[{};]|\\bpublic\\b|(?<![.\\w])(?:class|interface|enum|record)\\s++([\\w$]++)|\\bvoid\\s++(main)\\s*+\\(");

  static JavaOutline of(SourceFile source) {
    String code = source.code();
    String prefix =
        SourceFile.matches(PACKAGE, code).stream()
            .findFirst()
            .map(name -> name.replaceAll("\\s", "") + ".")
            .orElse("");
    List<String> types = new ArrayList<>();
    List<String> publicTypes = new ArrayList<>();
    List<String> mainClasses = new ArrayList<>();
    // One entry for each open brace: the type that it begins, or an empty string.
    Deque<String> open = new ArrayDeque<>();
    String declared = "";
    boolean isPublic = false;
    boolean isCompact = false;
    for (MatchResult token : TOKEN.matcher(code).results().toList()) {
      if (token.group(1) != null) {
        declared = token.group(1);
        if (open.isEmpty()) {
          types.add(declared);
          if (isPublic) {
            publicTypes.add(declared);
          }
        }
      } else if (token.group(2) != null) {
        isCompact |= open.isEmpty();
        if (!open.isEmpty() && !open.contains("")) {
          mainClasses.add(prefix + String.join("$", open));
        }
      } else if (token.group().equals("public")) {
        isPublic = true;
      } else {
        if (token.group().equals("{")) {
          open.add(declared);
        } else if (token.group().equals("}")) {
          open.pollLast();
        }
        declared = "";
        isPublic = false;
      }
    }
    if (isCompact) {
      // Its class is named after its file, so the file needs a name that a class can have.
      boolean suits = source.stem().matches("[A-Z]\\w*") && !types.contains(source.stem());
      String name = suits ? source.stem() : "CompactSource";
      return new JavaOutline(prefix, List.of(), Optional.of(name), List.of(name));
    }
    return new JavaOutline(prefix, types, publicTypes.stream().findFirst(), mainClasses);
  }

  /** Returns the folder of the package, such as {@code edu/ring/}. */
  String packageFolder() {
    return packagePrefix.replace('.', '/');
  }
}
