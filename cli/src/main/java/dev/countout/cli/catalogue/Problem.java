package dev.countout.cli.catalogue;

import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.Layout;
import dev.countout.cli.output.Query;

/** A judge's wrapping of a game: a layout, limits, and a way to print. */
public interface Problem {
  Form form();

  Statement statement();

  /** Returns what one case asks. */
  Query query(Values in);

  /** Returns how the judge lays a list out. */
  default Layout layout() {
    return Layout.SPACED;
  }

  /** Returns what is printed before the answer of a case, which is numbered from 1. */
  default String caption(int number, Values in) {
    return "";
  }
}
