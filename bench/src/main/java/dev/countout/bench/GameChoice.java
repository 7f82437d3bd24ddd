package dev.countout.bench;

import dev.countout.bench.cases.Game;
import java.util.List;
import picocli.CommandLine.Parameters;

/** The optional GAME of a command that otherwise takes all three. */
final class GameChoice {
  @Parameters(
      arity = "0..1",
      paramLabel = "GAME",
      description = "${COMPLETION-CANDIDATES}. The default is all three.")
  Game game;

  List<Game> games() {
    return game == null ? List.of(Game.values()) : List.of(game);
  }
}
