package dev.countout.cli.form;

import dev.countout.cli.text.Token;
import dev.countout.core.Balloons;
import dev.countout.core.Deck;
import dev.countout.core.Permutation;
import java.util.stream.IntStream;

/** Reads the list of one case, straight into the library's own storage. */
final class ListReader {
  private record Notes(Balloons balloons) implements Ints {
    @Override
    public IntStream stream() {
      return IntStream.rangeClosed(1, balloons.size()).map(balloons::note);
    }

    @Override
    public Balloons toBalloons(int count) {
      return balloons;
    }
  }

  private record Cards(Deck toDeck) implements Ints {
    @Override
    public IntStream stream() {
      return toDeck.cards().stream();
    }
  }

  private final FormReader reader;
  private final Values line;
  private final Listing listing;
  private final int length;
  private final long least;
  private final long most;

  /** Prepares to read the list that follows the fields in {@code line}. */
  ListReader(FormReader reader, Values line) {
    this.reader = reader;
    this.line = line;
    listing = line.form().listing().orElseThrow();
    length = line.length();
    long magnitude = reader.most(listing.item(), line.size());
    least = listing.kind() == Listing.Kind.NOTES ? Math.max(-magnitude, Integer.MIN_VALUE) : 1;
    most = Math.min(magnitude, Integer.MAX_VALUE);
  }

  Values read() {
    Balloons.Builder notes = null;
    Permutation.Builder cards = null;
    if (listing.kind() == Listing.Kind.CARDS) {
      cards = Permutation.builder(length);
    } else if (listing.kind() != Listing.Kind.NONE) {
      notes = Balloons.builder(length);
    }
    boolean rows = listing.hasNames();
    NameList names = rows ? new NameList() : null;
    for (int entry = 1; entry <= length; entry++) {
      if (rows) {
        names.append(name(entry));
      }
      if (notes != null) {
        notes.add(number(entry));
      } else if (cards != null && !cards.offer(number(entry))) {
        throw reader.tokens.current().unexpected("a card that is not in the deck already");
      }
      reader.gap(rows || entry == length ? '\n' : ' ');
    }
    Values named = rows ? line.withNames(names) : line;
    if (cards != null) {
      return named.withList(new Cards(Deck.of(cards.build())));
    }
    return notes != null ? named.withList(new Notes(notes.build())) : named;
  }

  private String name(int entry) {
    Token name = reader.name(listing.letters());
    if (name.isMissing()) {
      throw name.unexpected(place("name", entry));
    }
    if (listing.kind() != Listing.Kind.NONE) {
      reader.gap(' ');
    }
    return name.text();
  }

  private int number(int entry) {
    long number = reader.number(listing.item());
    if (number < least || number > most || number == 0) {
      Token token = reader.tokens.current();
      String what = place(listing.item().name(), entry);
      throw token.isMissing()
          ? token.unexpected(what)
          : token.outside(what + (least < 0 ? ", not 0" : ""), least, most);
    }
    return (int) number;
  }

  private String place(String noun, int entry) {
    return noun + " " + entry + " of " + listing.count().name() + " = " + length;
  }
}
