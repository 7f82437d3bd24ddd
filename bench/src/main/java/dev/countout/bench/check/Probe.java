package dev.countout.bench.check;

import dev.countout.core.Solvers;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One question that two sets of solvers must answer alike.
 *
 * @param arguments the arguments with which {@code cli.jar} asks it
 * @param answer asks it; equal answers are equal objects
 */
record Probe(Supplier<String> arguments, Function<Solvers, Object> answer) {}
