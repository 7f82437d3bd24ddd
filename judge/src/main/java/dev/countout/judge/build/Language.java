package dev.countout.judge.build;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The languages that the judge can build. */
public enum Language {
  C(TimeAllowance.NATIVE, new CRecipe(), ".c"),
  CPP(TimeAllowance.NATIVE, new CRecipe(), ".cpp", ".cc", ".cxx"),
  PYTHON(TimeAllowance.SCRIPT, new PythonRecipe(), ".py"),
  JAVA(TimeAllowance.JVM, new JavaRecipe(), ".java"),
  KOTLIN(TimeAllowance.JVM, new KotlinRecipe(), ".kt"),
  JAVASCRIPT(TimeAllowance.SCRIPT, new JavaScriptRecipe(), ".js"),
  GO(TimeAllowance.GO, new GoRecipe(), ".go"),
  RUST(TimeAllowance.NATIVE, new RustRecipe(), ".rs");

  /** The languages in words, for a message. */
  public static final String NAMES = "C, C++, Python, Java, Kotlin, JavaScript, Go or Rust";

  private final TimeAllowance allowance;

  @SuppressWarnings("ImmutableEnumChecker") // A recipe has no state.
  private final Recipe recipe;

  @SuppressWarnings("ImmutableEnumChecker") // List.of makes an immutable list.
  private final List<String> extensions;

  Language(TimeAllowance allowance, Recipe recipe, String... extensions) {
    this.allowance = allowance;
    this.recipe = recipe;
    this.extensions = List.of(extensions);
  }

  /** Returns the language of a file, from its extension in any letter case. */
  public static Optional<Language> ofFile(String file) {
    String name = file.toLowerCase(Locale.ROOT);
    return Stream.of(values())
        .filter(language -> language.extensions.stream().anyMatch(name::endsWith))
        .findAny();
  }

  public boolean isCOrCpp() {
    return this == C || this == CPP;
  }

  TimeAllowance allowance() {
    return allowance;
  }

  Recipe recipe() {
    return recipe;
  }

  String usualExtension() {
    return extensions.get(0);
  }

  /** Returns the first line of a compiler's messages that names the cause of its failure. */
  public String causeIn(String messages) {
    Pattern cause = recipe.causeOfFailure();
    return messages
        .lines()
        .flatMap(line -> cause.matcher(line).results().map(MatchResult::group))
        .findFirst()
        .or(() -> messages.lines().findFirst())
        .orElse("");
  }
}
