package dev.countout.problems;

import dev.countout.queries.QueryType;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The three games that the library solves. Each game has a matching problem in the catalogue. */
public enum Game {
  JOSEPHUS(QueryType.JOSEPHUS, "boj-1158"),
  BALLOONS(QueryType.BALLOONS, "boj-2346"),
  UNSHUFFLE(QueryType.UNSHUFFLE, "boj-21315");

  /**
   * The parsed problems, by id. Each problem must be parsed only once, because a case looks up its
   * fields by object identity.
   */
  private static final Map<String, Problem> PROBLEMS = new ConcurrentHashMap<>();

  private final QueryType type;
  private final String problemId;

  Game(QueryType type, String problemId) {
    this.type = type;
    this.problemId = problemId;
  }

  /** Returns the game whose command has this name, in any letter case. */
  public static Optional<Game> named(String name) {
    return Stream.of(values()).filter(game -> game.toString().equalsIgnoreCase(name)).findAny();
  }

  public Problem problem() {
    return PROBLEMS.computeIfAbsent(problemId, Catalogue::find);
  }

  @Override
  public String toString() {
    return type.command();
  }
}
