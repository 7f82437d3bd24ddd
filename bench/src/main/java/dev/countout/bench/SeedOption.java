package dev.countout.bench;

import dev.countout.cli.text.Token;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Option;

/** The option that makes a run repeatable. */
final class SeedOption {
  private static final int SHORT_ENOUGH_TO_TYPE = 1_000_000_000;

  @Option(names = "--seed", paramLabel = "S", description = "Repeat the cases of this seed.")
  String seed;

  boolean isGiven() {
    return seed != null;
  }

  /** Returns the seed given, or else picks one. */
  long givenOrFresh() {
    return isGiven()
        ? Token.ofArgument("--seed", seed).within("a seed", -Long.MAX_VALUE, Long.MAX_VALUE)
        : ThreadLocalRandom.current().nextInt(SHORT_ENOUGH_TO_TYPE);
  }
}
