package dev.countout.problems;

import dev.countout.core.Deck;
import dev.countout.problems.form.Cases;
import dev.countout.problems.form.Field;
import dev.countout.problems.form.Form;
import dev.countout.problems.form.Line;
import dev.countout.problems.form.Rhyme;
import dev.countout.problems.form.ValueSet;
import dev.countout.problems.form.Xyez;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.text.Choices;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The unusual features that a few catalogue problems need. The key {@code special} picks them. */
enum Special {
  /** The first number is in the {@link Xyez} notation. For spoj-danger. */
  XYEZ,
  /** The first line is a {@link Rhyme}, whose words are counted. For kattis-eenymeeny. */
  RHYME,
  /**
   * The answer's values are assigned to two teams alternately. Each team is printed after its size.
   */
  TEAMS,
  /** The list is a deck that two shuffles can produce. For boj-21315. */
  DECK,
  /** The names {@code turn} and {@code divisors} can be used. See {@link MostDivisors}. */
  DIVISORS;

  static Set<Special> parse(String value) {
    Set<Special> specials = new HashSet<>();
    for (String word : TextParts.words(value)) {
      specials.add(Choices.named(word, List.of(values())));
    }
    return specials;
  }

  /** Throws an error if this feature cannot be used with the input's layout. */
  void checkCompatible(Form form) {
    Line first = form.lines().get(0);
    boolean compatible =
        switch (this) {
          case XYEZ ->
              !first.isList()
                  && form.size().kind() == Field.Kind.XYEZ
                  && hasOnlyZeros(form.cases());
          case RHYME ->
              first.fields().size() == 1
                  && first.fields().get(0).kind() == Field.Kind.RHYME
                  && first.fields().get(0) != form.size()
                  && form.cases().closingLine().isEmpty();
          case DECK -> isDeck(form);
          case TEAMS, DIVISORS -> true;
        };
    if (!compatible) {
      throw new BadInput(
          this + " cannot be used with this input layout; see how the catalogue uses it");
    }
  }

  private static boolean hasOnlyZeros(Cases cases) {
    return cases.closingLine().stream().allMatch("0"::equals);
  }

  private static boolean isDeck(Form form) {
    if (form.columns().size() != 1
        || form.cardColumn().isEmpty()
        || form.list().orElseThrow().count().isPresent()
        || form.sizes().min() < Deck.MIN_SIZE
        || !form.list()
            .orElseThrow()
            .length()
            .orElseThrow()
            .asField()
            .equals(Optional.of(form.size()))) {
      return false;
    }
    ValueSet cards = form.limits().allowed(form.columns().get(0), form.sizes().max());
    return cards.containsAll(1, form.sizes().max());
  }

  /** Returns the lines that {@link #TEAMS} prints for the values of an answer. */
  static List<String> asTeams(List<String> picked) {
    List<String> lines = new ArrayList<>();
    for (int team = 0; team < 2; team++) {
      lines.add(Integer.toString((picked.size() + 1 - team) / 2));
      for (int turn = team; turn < picked.size(); turn += 2) {
        lines.add(picked.get(turn));
      }
    }
    return lines;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
