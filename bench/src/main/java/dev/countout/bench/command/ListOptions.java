package dev.countout.bench.command;

import dev.countout.bench.time.Contender;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Choices;
import dev.countout.queries.text.Option;
import java.util.List;
import java.util.stream.Stream;

/** Reads the options whose values are lists with commas. */
final class ListOptions {
  private ListOptions() {}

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
