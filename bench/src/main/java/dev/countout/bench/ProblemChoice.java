package dev.countout.bench;

import dev.countout.bench.cases.Game;
import dev.countout.cli.catalogue.Catalogue;
import dev.countout.cli.catalogue.Entry;
import dev.countout.cli.catalogue.Statement;
import dev.countout.cli.form.Field;
import dev.countout.cli.text.Token;
import java.util.Iterator;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Parameters;

/** The PROBLEM of a command: any id of the catalogue, or the name of a game for its problem. */
final class ProblemChoice {
  /** What completion offers. */
  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.concat(Catalogue.ids().stream(), Stream.of(Game.values()).map(Game::toString))
          .iterator();
    }
  }

  @Parameters(
      index = "0",
      paramLabel = "PROBLEM",
      completionCandidates = Names.class,
      description = "An id that the command problems lists; or josephus, balloons or unshuffle.")
  String name;

  private Optional<Game> game() {
    return Stream.of(Game.values())
        .filter(game -> game.toString().equalsIgnoreCase(name))
        .findAny();
  }

  Entry entry() {
    return game().map(Game::entry).orElseGet(() -> Catalogue.find(name));
  }

  /** Returns the problem as a message calls it. */
  String title() {
    return game().map(Game::toString).orElseGet(() -> entry().id());
  }

  double timeLimit() {
    return game().isPresent() ? Statement.USUAL_SECONDS : entry().statement().timeLimit();
  }

  /** Returns the N that an option gives, up to {@code most}, or else the judge's largest. */
  long size(String option, String value, long most) {
    Field size = entry().form().size();
    return value == null
        ? size.most()
        : Token.ofArgument(option, value).within("N", size.least(), Math.max(most, size.most()));
  }
}
