package dev.countout.queries.explain;

import static java.util.stream.Collectors.joining;

import dev.countout.core.DeckTrace;
import dev.countout.core.DeckTrace.Lift;
import dev.countout.core.Shuffles;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Columns;
import dev.countout.queries.io.Table;
import dev.countout.queries.io.Visible;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/** Explains a sequence of shuffles. */
final class DeckExplanation implements Explanation {
  /**
   * The data for the page's script. {@code decks} has the deck at the start and after each lift.
   */
  record PageGame(
      String question,
      String rule,
      List<int[]> decks,
      List<PageLift> lifts,
      List<String> reading) {}

  /** A lift on the page. */
  record PageLift(int shuffle, int k, int pile, int packet) {}

  private final DeckTrace trace;

  private final Shuffles shuffles;
  private final boolean wasSearchedFor;

  DeckExplanation(Shuffles shuffles, boolean wasSearchedFor) {
    this.shuffles = shuffles;
    this.wasSearchedFor = wasSearchedFor;
    double lifts = (double) shuffles.times() * shuffles.ks().stream().mapToInt(k -> k + 1).sum();
    if (lifts > MAX_SHOWN) {
      throw new BadInput(
          "--explain and --html show at most "
              + MAX_SHOWN
              + " lifts; use fewer Ks or a smaller --times");
    }
    trace = DeckTrace.of(shuffles);
  }

  @Override
  public String table() {
    Table table = new Table(0);
    table.add(List.of("Shuffle", "K", "Lift"), room -> "Deck from the top, [packet just lifted]");
    table.add(List.of("", "", ""), room -> cards(0, 1, trace.size(), room));
    for (int i = 0; i < trace.lifts().size(); i++) {
      Lift lift = trace.lifts().get(i);
      int liftsDone = i + 1;
      boolean startsShuffle = lift.pile() == trace.size();
      table.add(
          List.of(
              startsShuffle ? Integer.toString(lift.shuffle()) : "",
              startsShuffle ? Integer.toString(lift.k()) : "",
              lift.packet() + " of " + lift.pile()),
          room -> deckWithPacket(liftsDone, lift.packet(), room));
    }
    List<String> reading = reading();
    return table.text() + (reading.isEmpty() ? "" : "\n" + String.join("\n", reading) + "\n");
  }

  /**
   * Returns the deck after {@code liftsDone} lifts, with the lifted packet in brackets. {@code
   * room} is the available width, and the packet may use at least half of it.
   */
  private String deckWithPacket(int liftsDone, int packet, int room) {
    int inside = room - "[] ".length();
    int restWidth = cards(liftsDone, packet + 1, trace.size(), inside / 2).length();
    String lifted = cards(liftsDone, 1, packet, inside - restWidth);
    return "["
        + lifted
        + "] "
        + cards(liftsDone, packet + 1, trace.size(), inside - lifted.length());
  }

  private String cards(int liftsDone, int top, int bottom, int room) {
    return Columns.elided(
        IntStream.iterate(top, p -> p + 1).mapToObj(p -> card(liftsDone, p)).iterator(),
        IntStream.iterate(bottom, p -> p - 1).mapToObj(p -> card(liftsDone, p)).iterator(),
        bottom - top + 1,
        " ",
        room);
  }

  private String card(int liftsDone, int position) {
    return Integer.toString(trace.cardAfter(liftsDone, position));
  }

  /**
   * Returns sentences that explain how to work out both Ks from the deck. Returns an empty list
   * unless there are exactly two shuffles.
   */
  private List<String> reading() {
    List<Lift> lifts = trace.lifts();
    if (lifts.isEmpty() || lifts.get(lifts.size() - 1).shuffle() != 2) {
      return List.of();
    }
    int first = lifts.get(0).k();
    int second = lifts.get(lifts.size() - 1).k();
    return List.of(
        "A shuffle puts 2^K cards on the old top card, and the old bottom card on top.",
        "Card " + trace.size() + " ends " + under(second) + ", so the second K is " + second + ".",
        "Before that, card 1 lay " + under(first) + ", so the first K is " + first + ".");
  }

  private static String under(int k) {
    return "under " + (1 << k) + " = 2^" + k + " cards";
  }

  @Override
  public String page(String problem) {
    Page.requireFits(BigInteger.valueOf(trace.size()), "cards");
    List<int[]> decks =
        IntStream.rangeClosed(0, trace.lifts().size()).mapToObj(this::deck).toList();
    List<PageLift> lifts =
        trace.lifts().stream()
            .map(lift -> new PageLift(lift.shuffle(), lift.k(), lift.pile(), lift.packet()))
            .toList();
    return Page.of(problem, new PageGame(question(), rule(), decks, lifts, reading()), "deck.js");
  }

  private String question() {
    return wasSearchedFor
        ? "Which two shuffles give this deck, listed from the top?\n%s\nThe answer is K = %s, and then K = %s."
            .formatted(
                IntStream.of(deck(trace.lifts().size()))
                    .mapToObj(Integer::toString)
                    .collect(joining(" ")),
                shuffles.ks().get(0),
                shuffles.ks().get(1))
        : "";
  }

  private String rule() {
    String ks =
        shuffles.ks().stream()
            .map(k -> "K = %s (2^%s = %s cards)".formatted(k, k, 1 << k))
            .collect(joining(", then "));
    String times =
        shuffles.times() == 1 ? "" : ", all done " + Visible.count(shuffles.times(), "time");
    return "A shuffle lifts the bottom 2^K cards to the top, and then, K times, lifts the bottom half of the packet last lifted to the top."
        + (ks.isEmpty() ? "" : " This game uses " + ks + times + ".");
  }

  private int[] deck(int liftsDone) {
    return IntStream.rangeClosed(1, trace.size()).map(p -> trace.cardAfter(liftsDone, p)).toArray();
  }
}
