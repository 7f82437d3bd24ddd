package dev.countout.cli.catalogue;

import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.Layout;
import dev.countout.cli.output.Query;
import java.util.List;

/** A judge's wrapping of a game: a layout, limits, and a way to print. */
public interface Problem {
  Form form();

  /** Returns the judge's sample, and then any inputs that expose common mistakes. */
  List<String> sampleAndTraps();

  /** Returns what one case asks. */
  Query query(Values in);

  /** Returns how the judge lays a list out. */
  default Layout layout() {
    return Layout.SPACED;
  }
}
