package dev.countout.queries;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.output.Labels;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import java.util.ArrayList;
import java.util.List;

/** The options that are part of a query. A problem file's {@code answer} may use only these. */
public final class QueryOptions {
  public static final Option START = Option.withValue("--start", "SEAT", "Start counting at SEAT.");
  public static final Option FIRST_OUT =
      Option.withValue("--first-out", "SEAT", "SEAT leaves first, without any counting.");
  public static final Option STEPS =
      Option.withValue(
          "--steps",
          "STEPS",
          "Use these counts in place of K: a list to repeat (2,-3), a progression (2,3,...),"
              + " primes, squares or cubes. A negative count goes anticlockwise.");
  public static final Option REVERSE_EVERY =
      Option.withValue("--reverse-every", "M", "Change direction after every M seats have left.");

  public static final Option HEAD = Option.withValue("--head", "M", "Print the first M to leave.");
  public static final Option TAIL = Option.withValue("--tail", "M", "Print the last M to leave.");
  public static final Option SURVIVOR = Option.flag("--survivor", "Print who leaves last.");
  public static final Option AT =
      Option.withValue(
          "--at", "TURN", "Print who leaves at TURN. -1 is the last turn, and -2 the one before.");
  public static final Option WHEN =
      Option.withValue("--when", "SEAT", "Print the turn at which SEAT leaves.");
  public static final Option TURNS =
      Option.flag("--turns", "Print the turn at which each seat leaves.");
  public static final Option CYCLES =
      Option.flag("--cycles", "Print the cycles of the permutation, such as (1 3 2)(4).");
  public static final Option PERIOD =
      Option.flag("--period", "Print the least common multiple of the cycle lengths.");

  public static final Option SAVE =
      Option.withValue(
          "--save",
          "SEAT,...",
          "Find the smallest K for which these seats are the last to leave, in any order."
              + " Write a range of seats as 1..5.");
  public static final Option FROM =
      Option.withValue("--from", "K", "With --save, start the search at K.");
  public static final Option TIMES =
      Option.withValue("--times", "T", "Repeat the whole sequence of shuffles T times.");

  public static final Option NAMES =
      Option.withValue(
          "--names",
          "FILE",
          "Print names in place of seat numbers. FILE has one name on each line, or is a .csv or"
              + " .tsv table.");
  public static final Option ZERO_BASED = Option.flag("--zero-based", "Number the seats from 0.");

  public static final List<Option> RULES = List.of(START, FIRST_OUT, STEPS, REVERSE_EVERY);
  static final List<Option> VIEWS = List.of(HEAD, TAIL, SURVIVOR, AT, WHEN, TURNS, CYCLES, PERIOD);

  private QueryOptions() {}

  /** Throws an error if some of the options cannot be used together. */
  public static void checkCompatible(Arguments arguments) {
    List<String> views = new ArrayList<>();
    for (Option view : VIEWS) {
      if (arguments.has(view)) {
        views.add(view.name());
      }
    }
    if (views.size() > 1) {
      throw new BadInput(String.join(" and ", views) + " cannot be used together; choose one");
    }
    if (arguments.has(START) && arguments.has(FIRST_OUT)) {
      throw new BadInput("--start and --first-out cannot be used together; choose one");
    }
    if (arguments.has(FROM) && !arguments.has(SAVE)) {
      throw new BadInput("--from cannot be used without --save; add --save or remove --from");
    }
    if (arguments.has(ZERO_BASED) && arguments.has(NAMES)) {
      throw new BadInput("--zero-based and --names cannot be used together; choose one");
    }
  }

  /** Returns labels that number the seats from 1, or from 0 if --zero-based was given. */
  public static Labels numbering(Arguments arguments) {
    return arguments.has(ZERO_BASED) ? new Labels(0, List.of()) : Labels.NUMBERS;
  }
}
