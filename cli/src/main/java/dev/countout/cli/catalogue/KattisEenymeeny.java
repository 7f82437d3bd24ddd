package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Listing;
import dev.countout.cli.form.Spelling;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.AnswerWriter;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.View;
import dev.countout.cli.shell.Visible;
import dev.countout.core.Josephus;
import dev.countout.core.Order;
import java.util.List;

/** Two teams, picked by turns with a rhyme. */
final class KattisEenymeeny implements Problem {
  private static final Field RHYME = Field.number("rhyme", 1, 50).spelled(Spelling.WORDS);
  private static final Field N = Field.number("n", 1, 100);

  @Override
  public Form form() {
    return Form.line(RHYME, N).then(Listing.names(N, Spelling.MAX_LINE));
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "Eeny Meeny",
            "The rhyme's words are the count. Those picked join two teams by turns. Print each team.")
        .withSample(
            "eeny meeny miny\n4\nKalle\nLisa\nAlvar\nRakel", "2\nAlvar\nRakel\n2\nLisa\nKalle");
  }

  @Override
  public Query query(Values in) {
    return new JosephusQuery(Josephus.of(in.get(N), in.get(RHYME)), new Teams(in.names()));
  }

  private record Teams(List<String> names) implements View {
    @Override
    public void print(Order order, AnswerWriter out) {
      List<String> picked = order.toPermutation().applyTo(names);
      for (int team = 0; team < 2; team++) {
        out.text((picked.size() + 1 - team) / 2 + "\n");
        for (int turn = team; turn < picked.size(); turn += 2) {
          out.text(Visible.of(picked.get(turn)) + "\n");
        }
      }
    }
  }
}
