package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.AnswerWriter;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.View;
import dev.countout.core.Order;
import dev.countout.core.Permutation;

/** The order of the down-under deal, in two sentences. */
final class Uva10935 implements Problem {
  private static final Field N = Field.number("n", 1, 50);

  @Override
  public Form form() {
    return Form.line(N).untilZeros(Form.ANY);
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "Throwing cards away I",
            "The top card is thrown away, and the next goes under the deck. Print those, and the last.")
        .withSample(
            "7\n1\n0",
            "Discarded cards: 1, 3, 5, 7, 4, 2\nRemaining card: 6\nDiscarded cards:\nRemaining card: 1")
        .withExactLines();
  }

  @Override
  public Query query(Values in) {
    return new JosephusQuery(Boj2161.deal(in.get(N)), new Sentences());
  }

  private static final class Sentences implements View {
    @Override
    public void print(Order order, AnswerWriter out) {
      Permutation cards = order.toPermutation();
      out.text("Discarded cards:");
      for (int turn = 1; turn < cards.size(); turn++) {
        out.text((turn == 1 ? " " : ", ") + cards.get(turn));
      }
      out.text("\nRemaining card: " + cards.get(cards.size()) + "\n");
    }
  }
}
