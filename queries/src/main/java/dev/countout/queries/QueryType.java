package dev.countout.queries;

import static dev.countout.queries.QueryOptions.CYCLES;
import static dev.countout.queries.QueryOptions.FIRST_OUT;
import static dev.countout.queries.QueryOptions.FROM;
import static dev.countout.queries.QueryOptions.NAMES;
import static dev.countout.queries.QueryOptions.PERIOD;
import static dev.countout.queries.QueryOptions.SAVE;
import static dev.countout.queries.QueryOptions.START;
import static dev.countout.queries.QueryOptions.TIMES;
import static dev.countout.queries.QueryOptions.ZERO_BASED;

import dev.countout.queries.text.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The five commands that ask one query. A command line and a problem file both use them. */
public enum QueryType {
  JOSEPHUS("josephus"),
  BALLOONS("balloons"),
  UNSHUFFLE("unshuffle"),
  SHUFFLE("shuffle"),
  FIND_STEP("find-step");

  private final String command;

  QueryType(String command) {
    this.command = command;
  }

  /** Returns the type whose command has this name, if there is one. */
  public static Optional<QueryType> named(String command) {
    for (QueryType type : values()) {
      if (type.command.equals(command)) {
        return Optional.of(type);
      }
    }
    return Optional.empty();
  }

  public String command() {
    return command;
  }

  /** Returns the options that a query of this type may have. */
  public List<Option> options() {
    return switch (this) {
      case JOSEPHUS -> withViewsAndLabels(QueryOptions.RULES);
      case BALLOONS -> withViewsAndLabels(List.of(FIRST_OUT));
      case UNSHUFFLE -> List.of();
      case SHUFFLE -> List.of(TIMES, CYCLES, PERIOD);
      case FIND_STEP -> List.of(SAVE, FROM, START, FIRST_OUT, NAMES, ZERO_BASED);
    };
  }

  private static List<Option> withViewsAndLabels(List<Option> rules) {
    List<Option> options = new ArrayList<>(rules);
    options.addAll(QueryOptions.VIEWS);
    options.addAll(List.of(NAMES, ZERO_BASED));
    return options;
  }

  /**
   * Builds the query. The caller must first check the options with {@link
   * QueryOptions#checkCompatible}.
   */
  public Query build(QueryValues values) {
    return switch (this) {
      case JOSEPHUS -> JosephusQuery.of(values);
      case BALLOONS -> BalloonQuery.of(values);
      case UNSHUFFLE -> UnshuffleQuery.of(values);
      case SHUFFLE -> ShuffleQuery.of(values);
      case FIND_STEP -> values.has(SAVE) ? RescueQuery.of(values) : OrderStepQuery.of(values);
    };
  }
}
