package dev.countout.bench.compare;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The old build or the new build in a comparison.
 *
 * @param benchmarks the names of the build's benchmarks
 * @param sampler runs the benchmark with the given name, and returns its time
 */
public record Build(List<String> benchmarks, ToDoubleFunction<String> sampler) {}
