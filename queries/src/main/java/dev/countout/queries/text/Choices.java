package dev.countout.queries.text;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Visible;
import java.util.List;

/** Looks up one of a fixed set of choices by the name that a user typed. */
public final class Choices {
  private Choices() {}

  /**
   * Returns the choice whose {@code toString} is the typed name, in any letter case. If there is
   * none, throws an error that lists the choices.
   */
  public static <T> T named(String typed, List<T> choices) {
    return choices.stream()
        .filter(choice -> choice.toString().equalsIgnoreCase(typed))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInput(
                    "found "
                        + Visible.quoted(typed)
                        + ", expected "
                        + Visible.anyOf(choices.stream().map(Object::toString).toList())));
  }

  /** Does the same, and begins the error with the place where the name was typed. */
  public static <T> T named(String place, String typed, List<T> choices) {
    try {
      return named(typed, choices);
    } catch (BadInput unknown) {
      throw unknown.at(place);
    }
  }
}
