package dev.countout.bench.command;

import dev.countout.bench.time.Contender;
import dev.countout.cli.shell.Arguments;
import dev.countout.cli.shell.Choices;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Option;
import dev.countout.cli.shell.ShellOptions;
import dev.countout.cli.text.Token;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** Options that several commands of {@code bench.jar} share, and ways to read their values. */
final class BenchOptions {
  static final Option SEED =
      Option.withValue(
          "--seed", "S", "The seed for the random cases. The same seed gives the same cases.");

  /** The maximum number of cases that a command generates. */
  static final int MAX_CASES = 1_000_000;

  /** The upper bound for a random seed, which keeps the seed short enough to type. */
  private static final int RANDOM_SEED_BOUND = 1_000_000_000;

  private BenchOptions() {}

  /** Returns a command's own options, followed by those for the progress bar. */
  static List<Option> withProgress(Option... own) {
    return Stream.concat(Stream.of(own), Stream.of(ShellOptions.PROGRESS, ShellOptions.NO_PROGRESS))
        .toList();
  }

  /** Returns the value of {@code --seed}, or a random seed if the option was not given. */
  static long seed(Arguments arguments) {
    return arguments.has(SEED)
        ? Token.ofOption(arguments, SEED).within("a seed", -Long.MAX_VALUE, Long.MAX_VALUE)
        : ThreadLocalRandom.current().nextInt(RANDOM_SEED_BOUND);
  }

  /** Returns the value of a number option, which must be from 1 to {@code max}, if it was given. */
  static OptionalLong count(Arguments arguments, Option option, String what, long max) {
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
      throw Failure.badInput(option.name() + " needs the name of a folder");
    }
    return arguments.value(option);
  }

  /** Returns all the entries of a repeatable option whose values are comma-separated lists. */
  static List<String> entries(Arguments arguments, Option option) {
    return arguments.values(option).stream().flatMap(value -> Stream.of(value.split(","))).toList();
  }

  /** Returns the contenders that an option lists. */
  static List<Contender> contenders(Arguments arguments, Option option) {
    return entries(arguments, option).stream()
        .map(name -> Choices.named(option.name(), name, List.of(Contender.values())))
        .toList();
  }
}
