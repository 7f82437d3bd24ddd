package dev.countout.judge.languages;

import dev.countout.queries.io.Visible;
import java.io.File;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The languages that the judge can build. All that it knows about each is in the recipe. */
public enum Language {
  C(CRecipe.forC()),
  CPP(CRecipe.forCpp()),
  PYTHON(new PythonRecipe()),
  JAVA(new JavaRecipe()),
  KOTLIN(new KotlinRecipe()),
  JAVASCRIPT(new JavaScriptRecipe()),
  GO(new GoRecipe()),
  RUST(new RustRecipe());

  /** The languages in words, for a message. */
  public static final String NAMES =
      Visible.anyOf(recipes().map(each -> each.facts.name()).toList());

  @SuppressWarnings("ImmutableEnumChecker") // A recipe never changes.
  private final Recipe recipe;

  Language(Recipe recipe) {
    this.recipe = recipe;
  }

  /** Returns the language of a file, from its extension in any letter case. */
  public static Optional<Language> ofFile(String file) {
    String name = file.toLowerCase(Locale.ROOT);
    return Stream.of(values())
        .filter(language -> language.recipe.facts.extensions().stream().anyMatch(name::endsWith))
        .findAny();
  }

  /** Returns the extra time for a command, from the name of the program that it starts. */
  static TimeAllowance allowanceOfCommand(String program) {
    String name = new File(program).getName().replaceFirst("\\.(exe|bat)$", "");
    return recipes()
        .filter(each -> name.matches(each.facts.commands()))
        .map(each -> each.facts.allowance())
        .findAny()
        .orElse(TimeAllowance.NONE);
  }

  public static Stream<Recipe> recipes() {
    return Stream.of(values()).map(Language::recipe);
  }

  public Recipe recipe() {
    return recipe;
  }

  /** Returns the language's name in a sentence. */
  public String title() {
    return recipe.facts.name();
  }
}
