package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Listing;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.UnshuffleQuery;
import dev.countout.core.Deck;

/** The two Ks behind a deck. */
public final class Boj21315 implements Problem {
  private static final Field N = Field.number("N", 3, 1000).meaningFrom(Deck.MIN_SIZE);
  private static final Form FORM = Form.line(N).then(Listing.cards(N));

  @Override
  public Form form() {
    return FORM;
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "Card shuffle", "Print the Ks of the two (2,K)-shuffles that give this deck.")
        .withSample("5\n1 3 5 4 2", "2 1")
        .withSeconds(1)
        .withTraps(
            "3\n1 2 3", // Taking the two Ks to differ.
            "4\n2 1 4 3"); // Allowing 2^K = N.
  }

  @Override
  public Query query(Values in) {
    return new UnshuffleQuery(in.deck());
  }
}
