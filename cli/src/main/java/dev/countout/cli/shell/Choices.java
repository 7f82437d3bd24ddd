package dev.countout.cli.shell;

import java.util.List;

/** Looks up one of a fixed set of choices by the name that a user typed. */
public final class Choices {
  private Choices() {}

  /**
   * Returns the choice whose {@code toString} is the typed name, in any letter case. If there is
   * none, throws an error that lists the choices. {@code place} says where the name was typed.
   */
  public static <T> T named(String place, String typed, List<T> choices) {
    for (T choice : choices) {
      if (choice.toString().equalsIgnoreCase(typed)) {
        return choice;
      }
    }
    throw Failure.unexpected(
        place, typed, Visible.anyOf(choices.stream().map(Object::toString).toList()));
  }
}
