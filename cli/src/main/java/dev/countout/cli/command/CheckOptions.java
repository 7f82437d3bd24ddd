package dev.countout.cli.command;

import dev.countout.cli.shell.ShellOptions;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import dev.countout.queries.text.Token;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** Options that the commands which generate cases share, and ways to read their values. */
public final class CheckOptions {
  public static final Option SEED =
      Option.withValue(
          "--seed", "S", "The seed for the random cases. The same seed gives the same cases.");

  /** The maximum number of cases that a command generates. */
  static final int MAX_CASES = 1_000_000;

  /** The upper bound for a random seed, which keeps the seed short enough to type. */
  private static final int RANDOM_SEED_BOUND = 1_000_000_000;

  private CheckOptions() {}

  /** Returns a command's own options, followed by those for the progress bar. */
  public static List<Option> withProgress(Option... own) {
    return Stream.concat(Stream.of(own), Stream.of(ShellOptions.PROGRESS, ShellOptions.NO_PROGRESS))
        .toList();
  }

  /** Returns the value of {@code --seed}, or a random seed if the option was not given. */
  public static long seed(Arguments arguments) {
    return arguments.has(SEED)
        ? Token.ofOption(arguments, SEED).within("a seed", -Long.MAX_VALUE, Long.MAX_VALUE)
        : ThreadLocalRandom.current().nextInt(RANDOM_SEED_BOUND);
  }

  /** Returns the value of a number option, which must be from 1 to {@code max}, if it was given. */
  public static OptionalLong count(Arguments arguments, Option option, String what, long max) {
    return arguments.has(option)
        ? OptionalLong.of(Token.ofOption(arguments, option).within(what, 1, max))
        : OptionalLong.empty();
  }

  /**
   * Returns the folder that an option names. An empty name is an error, because files would then go
   * to the root folder.
   */
  static Optional<String> folder(Arguments arguments, Option option) {
    if (arguments.value(option).equals(Optional.of(""))) {
      throw new BadInput(option.name() + " needs the name of a folder");
    }
    return arguments.value(option);
  }
}
